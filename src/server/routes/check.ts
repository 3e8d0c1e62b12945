// What the check page tries a school's network with. Neither touches an object.
import { PING, PONG, SOCKET_PROTOCOL } from "../../engine/protocol.ts";
import { eventStream } from "../platform/channels.ts";
import { type App, route } from "./route.ts";
import { socketToken } from "./sockets.ts";

/** Longer than a client waits for the first line, so that a proxy which buffers shows itself. */
const STREAM_MS = 6000;

export function checkRoutes(app: App): void {
  route(
    app,
    {
      method: "get",
      path: "/api/check/socket",
      summary: "WebSocket that answers one ping",
      status: 101,
    },
    (call) => {
      socketToken(call);
      const { 0: client, 1: server } = new WebSocketPair();
      server.accept();
      server.addEventListener(
        "message",
        ({ data }) => {
          if (data === PING) server.send(PONG);
          server.close(1000);
        },
        { once: true },
      );
      return new Response(null, {
        status: 101,
        webSocket: client,
        headers: { "Sec-WebSocket-Protocol": SOCKET_PROTOCOL },
      });
    },
  );
  route(
    app,
    {
      method: "get",
      path: "/api/check/stream",
      summary: "One server-sent event at once, and the end after 6 s",
    },
    () =>
      eventStream([{}], (_, close) => {
        const timer = setTimeout(close, STREAM_MS);
        return () => clearTimeout(timer);
      }),
  );
}
