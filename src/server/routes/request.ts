// What handlers find out from a request's address and headers.
import { hashToken } from "../../engine/group/tokens.ts";
import { problem } from "../../engine/problems.ts";
import { SOCKET_PROTOCOL, TOKEN_PROTOCOL } from "../../engine/sockets.ts";
import type { Call } from "./handler.ts";

/** The address at which other people's devices reach this site. */
export function publicOrigin({ env, context }: Pick<Call, "env" | "context">): string {
  return env.PUBLIC_ORIGIN ?? new URL(context.req.url).origin;
}

/** Only Cloudflare's own header can be trusted. Under `matchstick serve`, all callers count as one address. */
export function addressOf({ env, context }: Call): string {
  return env.LOCAL_FILES ? "local" : (context.req.header("CF-Connecting-IP") ?? "");
}

/** Refuses a request that is not for a WebSocket, and returns the subprotocols that it offers. */
export function offeredProtocols({ context: { req } }: Call): string[] {
  if (req.header("Upgrade")?.toLowerCase() !== "websocket") throw problem("socket_expected");
  return req.header("Sec-WebSocket-Protocol")?.split(/\s*,\s*/) ?? [];
}

/** Checks a request for a JSON socket, and returns the hash of its token. */
export function socketTokenHash(call: Call): string | null {
  const offered = offeredProtocols(call);
  if (!offered.includes(SOCKET_PROTOCOL)) throw problem("old_protocol");
  const token = offered.find((one) => one.startsWith(TOKEN_PROTOCOL))?.slice(TOKEN_PROTOCOL.length);
  return token === undefined ? call.tokenHash : hashToken(token);
}
