import { hashToken } from "../../engine/match/seats/access.ts";
import { problem } from "../../engine/problems.ts";
import { SOCKET_PROTOCOL, TOKEN_PROTOCOL } from "../../engine/protocol.ts";
import type { Call } from "./route.ts";

export const SOCKET_SUMMARY = `WebSocket, with the subprotocols ${SOCKET_PROTOCOL} and ${TOKEN_PROTOCOL}TOKEN`;

/** Checks a request for a socket, and returns the hash of the token that it brings. */
export function socketToken({
  context: { req },
  tokenHash,
}: Call<unknown, unknown>): string | null {
  if (req.header("Upgrade")?.toLowerCase() !== "websocket") throw problem("socket_expected");
  const offered = (req.header("Sec-WebSocket-Protocol") ?? "").split(/\s*,\s*/);
  if (!offered.includes(SOCKET_PROTOCOL)) throw problem("old_protocol");
  const token = offered.find((one) => one.startsWith(TOKEN_PROTOCOL))?.slice(TOKEN_PROTOCOL.length);
  return token === undefined ? tokenHash : hashToken(token);
}
