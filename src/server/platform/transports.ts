// WebSockets and server-sent events, the two ways in which an object pushes messages to a page.
import { LIMITS } from "../../engine/limits.ts";
import { problem } from "../../engine/problems.ts";
import { countObjectRequest } from "./counting.ts";

export const CLOSE_NORMAL = 1000;

/** The response that completes a WebSocket's handshake. */
export function upgradeResponse(client: WebSocket, protocol: string | undefined): Response {
  const headers = protocol ? { "Sec-WebSocket-Protocol": protocol } : undefined;
  return new Response(null, { status: 101, webSocket: client, headers });
}

/** Call this from an object's `webSocketClose`, because a socket that can hibernate does not answer by itself. */
export function answerClose(socket: WebSocket): void {
  countObjectRequest();
  socket.close(CLOSE_NORMAL);
}

export function send(socket: WebSocket, message: object | string): void {
  try {
    socket.send(typeof message === "string" ? message : JSON.stringify(message));
  } catch {
    // The socket has just closed. Its client catches up when it reconnects.
  }
}

/** The text of a message that a socket received. */
export function messageText(data: string | ArrayBuffer): string {
  if (Buffer.byteLength(data) > LIMITS.socketMessageBytes)
    throw problem("message_too_large", { kilobytes: LIMITS.socketMessageBytes / 1024 });
  return typeof data === "string" ? data : new TextDecoder().decode(data);
}

/**
 * A response of server-sent events, which is the content type that proxies are least likely to buffer.
 * `subscribe` gets functions that send and close, and returns the function to call if the reader goes away.
 */
export function eventStream<T>(
  first: T[],
  subscribe: (send: (message: T) => void, close: () => void) => () => void,
): Response {
  const { readable, writable } = new IdentityTransformStream();
  const writer = writable.getWriter();
  const encoder = new TextEncoder();
  const write = (text: string): void => void writer.write(encoder.encode(text)).catch(unsubscribe);
  const sendEvent = (message: T): void => write(`data: ${JSON.stringify(message)}\n\n`);
  const unsubscribe = subscribe(sendEvent, () => void writer.close().catch(() => {}));
  // A client that does not get this line at once knows that a proxy buffers the stream.
  write(": open\n\n");
  for (const message of first) sendEvent(message);
  return new Response(readable, {
    headers: { "Content-Type": "text/event-stream", "Cache-Control": "no-store, no-transform" },
  });
}
