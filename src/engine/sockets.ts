// The fixed words of the WebSocket protocol, which both the server and the client need.

/** A client offers this subprotocol first. */
export const SOCKET_PROTOCOL = "matchstick.v1";
/** A client that has a token offers this prefix, followed by the token, as a second subprotocol. */
export const TOKEN_PROTOCOL = "token.";
export const PING = "ping";
export const PONG = "pong";
/** Closes a socket whose token was revoked or whose match was deleted. The client must not reconnect. */
export const CLOSE_REVOKED = 4401;
