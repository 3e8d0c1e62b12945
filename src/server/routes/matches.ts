import type { Reply } from "../../engine/api/index.ts";
import type { MATCH_ROUTES } from "../../engine/api/routes/matches.ts";
import { hashToken } from "../../engine/group/tokens.ts";
import { TOKEN_PROTOCOL } from "../../engine/sockets.ts";
import type { Game } from "../../sdk/game/contract.ts";
import { KEY_PROTOCOL } from "../../sdk/game/wire.ts";
import { asProblem } from "../platform/errors.ts";
import { jsonReply, unwrap } from "../platform/replies.ts";
import { secretFor } from "../platform/secrets.ts";
import { type Subscription, subscriptionRequest } from "../platform/subscription.ts";
import { callAction, callMatch } from "./call-match.ts";
import { createMatch, createMission, inviteUrl } from "./create-match.ts";
import { limitCreations } from "./creation.ts";
import type { Call, Handlers } from "./handler.ts";
import { offeredProtocols, socketTokenHash } from "./request.ts";

const SUBPROTOCOL_LENGTH = 160;

async function summaryOf(
  env: Env,
  { id, token }: { id: string; token?: string },
): Promise<Reply<"POST /api/summaries">["matches"][number]> {
  try {
    const tokenHash = token ? hashToken(token) : null;
    return unwrap(
      await callMatch({ env, params: { id } }, "idempotent", (match) => match.summary(tokenHash)),
    );
  } catch (error) {
    return { id, error: asProblem(error).code };
  }
}

function subscribe(call: Call<"id">, subscription: Subscription): Promise<Response> {
  return callMatch(call, "idempotent", (match) => match.fetch(subscriptionRequest(subscription)));
}

function wireSubscription(call: Call<"id">, name: string | undefined): Subscription {
  const protocol = offeredProtocols(call)[0]?.slice(0, SUBPROTOCOL_LENGTH);
  const after = (prefix: string): string | undefined =>
    protocol?.startsWith(prefix) ? protocol.slice(prefix.length) : undefined;
  const token = after(TOKEN_PROTOCOL) ?? call.token;
  const tokenHash = hashToken(token ?? secretFor(after(KEY_PROTOCOL), "wire", call.params.id));
  return {
    kind: "socket",
    tokenHash: token === null ? null : tokenHash,
    wire: { name, tokenHash, protocol },
  };
}

export function matchHandlers(games: Game[]): Handlers<typeof MATCH_ROUTES> {
  return {
    "POST /api/matches": async (call) => jsonReply(await createMatch(call, call.body, games), 201),
    "POST /api/games/{game}/missions/{mission}": async (call) =>
      jsonReply(await createMission(call, call.body, games), 201),
    "POST /api/matches/{id}/start": (call) =>
      callAction(call, { type: "start", difficulty: call.body.level }),
    "POST /api/summaries": async ({ env, body }) =>
      jsonReply({ matches: await Promise.all(body.matches.map((one) => summaryOf(env, one))) }),

    "GET /api/matches/{id}": (call) =>
      callMatch(call, "idempotent", (match) => match.read(call.tokenHash, call.query)),
    "GET /api/matches/{id}/legal": (call) =>
      callMatch(call, "idempotent", (match) => match.legal(call.tokenHash)),
    "GET /api/matches/{id}/output": (call) =>
      callMatch(call, "idempotent", (match) => match.output(call.tokenHash)),
    "GET /api/matches/{id}/updates"(call) {
      const { stream, ...known } = call.query;
      if (stream) return subscribe(call, { kind: "stream", tokenHash: call.tokenHash, ...known });
      return callMatch(call, "idempotent", (match) => match.updates(call.tokenHash, known));
    },
    "GET /api/matches/{id}/socket": (call) =>
      subscribe(call, { kind: "socket", tokenHash: socketTokenHash(call), ...call.query }),
    "GET /api/matches/{id}/wire": (call) =>
      subscribe(call, wireSubscription(call, call.query.name)),
    "GET /api/matches/{id}/replay": (call) =>
      callMatch(call, "idempotent", (match) => match.replay(call.tokenHash, call.query)),

    "POST /api/matches/{id}/commands": (call) =>
      callMatch(call, "idempotent", (match) => match.command(call.tokenHash, call.body)),
    "POST /api/matches/{id}/undo": (call) => callAction(call, { type: "undo", ...call.body }),
    "POST /api/matches/{id}/resign": (call) => callAction(call, { type: "resign" }),
    "POST /api/matches/{id}/decline": (call) => callAction(call, { type: "decline" }),
    "POST /api/matches/{id}/skip": (call) => callAction(call, { type: "skip" }),
    "POST /api/matches/{id}/ready": (call) => callAction(call, { type: "ready" }),
    "POST /api/matches/{id}/pause": (call) => callAction(call, { type: "pause" }),
    "POST /api/matches/{id}/pause/ask": (call) =>
      callAction(call, { type: "askForPause", ...call.body }),
    "POST /api/matches/{id}/resume": (call) => callAction(call, { type: "resume" }),
    "POST /api/matches/{id}/hurry": (call) => callAction(call, { type: "hurry" }),
    "POST /api/matches/{id}/end": (call) => callAction(call, { type: "end" }),
    async "POST /api/matches/{id}/rematch"(call) {
      await limitCreations(call, "rematch");
      const id = unwrap(
        await callMatch(call, "idempotent", (match) =>
          match.rematch(call.tokenHash, call.body.join),
        ),
      );
      return jsonReply({ id, inviteUrl: inviteUrl(call, id) });
    },
  };
}
