import { z } from "zod";
import { hashToken } from "../../engine/match/access.ts";
import { problem } from "../../engine/problems.ts";
import { SOCKET_PROTOCOL, TOKEN_PROTOCOL } from "../../engine/protocol.ts";
import { subscriptionRequest } from "../match/subscription.ts";
import { commandRequest, versionParam } from "../requests.ts";
import { callMatch } from "./match.ts";
import { matchReply, replayPage, versionReply } from "./replies.ts";
import { type App, route } from "./route.ts";

const reading = { method: "get", token: "optional" } as const;

export function playRoutes(app: App): void {
  route(
    app,
    {
      ...reading,
      path: "/api/matches/{id}",
      summary:
        "The match as this viewer may see it. With `after`, waits up to 25 s for a newer version",
      query: z.object({ after: versionParam }),
      reply: matchReply,
    },
    (call) =>
      callMatch(call, "repeatable", (match) => match.read(call.tokenHash, call.query.after)),
  );

  route(
    app,
    {
      ...reading,
      path: "/api/matches/{id}/legal",
      summary: "The commands that would be accepted now",
      reply: z.object({ commands: z.array(z.unknown()) }),
    },
    (call) => callMatch(call, "repeatable", (match) => match.legal(call.tokenHash)),
  );

  route(
    app,
    {
      method: "post",
      token: "required",
      path: "/api/matches/{id}/commands",
      summary: "Play a command, exactly once per id",
      body: commandRequest,
      reply: versionReply,
    },
    (call) => callMatch(call, "repeatable", (match) => match.command(call.tokenHash, call.body)),
  );

  route(
    app,
    {
      ...reading,
      path: "/api/matches/{id}/updates",
      summary:
        "What follows version `after`: at once as JSON, or with `stream=true` as server-sent events for 25 s",
      query: z.object({ after: versionParam, stream: z.stringbool().default(false) }),
      reply: z.object({ updates: z.array(z.unknown()) }),
    },
    (call) => {
      const { tokenHash, query } = call;
      if (!query.stream)
        return callMatch(call, "repeatable", (match) => match.updates(tokenHash, query.after));
      const request = { kind: "stream", tokenHash, after: query.after } as const;
      return callMatch(call, "repeatable", (match) => match.fetch(subscriptionRequest(request)));
    },
  );

  route(
    app,
    {
      ...reading,
      path: "/api/matches/{id}/socket",
      summary: `WebSocket, with the subprotocols ${SOCKET_PROTOCOL} and ${TOKEN_PROTOCOL}TOKEN`,
      query: z.object({ after: versionParam }),
      status: 101,
    },
    (call) => {
      const { req } = call.context;
      if (req.header("Upgrade")?.toLowerCase() !== "websocket") throw problem("socket_expected");
      const offered = (req.header("Sec-WebSocket-Protocol") ?? "").split(/\s*,\s*/);
      if (!offered.includes(SOCKET_PROTOCOL)) throw problem("old_protocol");
      const token = offered
        .find((one) => one.startsWith(TOKEN_PROTOCOL))
        ?.slice(TOKEN_PROTOCOL.length);
      const tokenHash = token === undefined ? call.tokenHash : hashToken(token);
      const request = { kind: "socket", tokenHash, after: call.query.after } as const;
      return callMatch(call, "repeatable", (match) => match.fetch(subscriptionRequest(request)));
    },
  );

  route(
    app,
    {
      ...reading,
      path: "/api/matches/{id}/replay",
      summary: "The history as this viewer may see it, in pages",
      query: z.object({
        page: z
          .string()
          .regex(/^[vr]\d{1,9}$/)
          .optional()
          .describe("The `next` of the page before"),
        after: versionParam.describe("Start at this version of one's own"),
        sinceTurn: z
          .stringbool()
          .optional()
          .describe("Start no earlier than one's own latest command"),
        seat: versionParam.describe("Once the match is over: look through this seat's eyes"),
      }),
      reply: replayPage,
    },
    (call) => callMatch(call, "repeatable", (match) => match.replay(call.tokenHash, call.query)),
  );
}
