// This web worker runs offline matches, with the same engine and service as the server.
import type { Route } from "../../engine/api/route.ts";
import { MATCH_ROUTES } from "../../engine/api/routes/matches.ts";
import { SEAT_ROUTES } from "../../engine/api/routes/seats.ts";
import { hashToken } from "../../engine/group/tokens.ts";
import { Problem, problem } from "../../engine/problems.ts";
import { validate } from "../../engine/validate.ts";
import type { Known } from "../../service/service.ts";
import type { OfflineReply, OfflineRequest } from "../base/offline/protocol.ts";
import { openMatch } from "./matches.ts";
import { HANDLERS } from "./routes.ts";

const ROUTES: Record<string, Route | undefined> = { ...MATCH_ROUTES, ...SEAT_ROUTES };

function problemOf(error: unknown): Problem {
  if (error instanceof Problem) return error;
  // Another tab has played on. The request is sent again, and then finds the match as that tab left it.
  if (error instanceof DOMException && error.name === "ConstraintError")
    return problem("unavailable");
  console.error(error);
  return problem("offline_failed");
}

async function answer(
  { route, params = {}, query = {}, body = {}, token }: OfflineRequest,
  port: MessagePort,
  fail: (error: unknown) => void,
): Promise<void> {
  const send = (reply: unknown): void => port.postMessage({ reply } satisfies OfflineReply);
  const schemas = ROUTES[route];
  const texts = Object.fromEntries(
    Object.entries(query ?? {}).map(([name, value]) => [name, String(value)]),
  );
  const call = {
    params,
    tokenHash: token ? hashToken(token) : null,
    body: schemas?.body && validate(schemas.body, body, "invalid_request"),
    query: schemas?.query && validate(schemas.query, texts, "invalid_request"),
  };
  if (route === "GET /api/matches/{id}/socket") {
    const match = await openMatch(String(params.id));
    port.onmessage = match.follow(call.tokenHash, call.query as Known, { send, fail });
    return;
  }
  const handle = HANDLERS[route] as ((checked: object) => Promise<unknown>) | undefined;
  if (!handle) throw problem("not_found");
  send(await handle(call));
}

addEventListener("message", ({ data, ports: [port] }) => {
  if (!port) return;
  const fail = (error: unknown): void => {
    const { status, body } = problemOf(error);
    port.postMessage({ status, error: body } satisfies OfflineReply);
  };
  answer(JSON.parse(data), port, fail).catch(fail);
});
