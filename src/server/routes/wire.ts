import { z } from "zod";
import { hashToken } from "../../engine/match/seats/access.ts";
import { problem } from "../../engine/problems.ts";
import { TOKEN_PROTOCOL } from "../../engine/protocol.ts";
import { KEY_PROTOCOL } from "../../sdk/game/wire.ts";
import { secretFor } from "../platform/secrets.ts";
import { subscriptionRequest } from "../platform/subscription.ts";
import { name } from "../requests.ts";
import { callMatch } from "./match.ts";
import { type App, route } from "./route.ts";

const SUBPROTOCOL_LENGTH = 160;

export function wireRoute(app: App): void {
  route(
    app,
    {
      method: "get",
      token: "optional",
      path: "/api/matches/{id}/wire",
      summary: `WebSocket that speaks the game's own protocol. The subprotocol ${TOKEN_PROTOCOL}TOKEN names a seat; with ${KEY_PROTOCOL}SECRET, a new one can be taken up again`,
      query: z.object({ name: name.optional().describe("For the seat, if it takes a new one") }),
      status: 101,
    },
    (call) => {
      const { req } = call.context;
      if (req.header("Upgrade")?.toLowerCase() !== "websocket") throw problem("socket_expected");
      const offered = req.header("Sec-WebSocket-Protocol")?.split(",")[0]?.trim();
      const protocol = offered?.slice(0, SUBPROTOCOL_LENGTH);
      const after = (start: string): string | undefined =>
        protocol?.startsWith(start) ? protocol.slice(start.length) : undefined;
      const token = after(TOKEN_PROTOCOL) ?? call.token;
      const tokenHash = hashToken(
        token ?? secretFor(after(KEY_PROTOCOL), "wire", call.param("id")),
      );
      const request = subscriptionRequest({
        kind: "socket",
        tokenHash: token === null ? null : tokenHash,
        wire: { name: call.query.name, tokenHash, protocol },
      });
      return callMatch(call, "repeatable", (match) => match.fetch(request));
    },
  );
}
