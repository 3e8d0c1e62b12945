// The two ways in which an object tells a page something unasked.

/** Closes a socket that had to make room for another. */
export const TRY_LATER = 1013;

export function send(socket: WebSocket, message: object | string): void {
  try {
    socket.send(typeof message === "string" ? message : JSON.stringify(message));
  } catch {
    // It closed meanwhile. Its client catches up when it returns.
  }
}

/**
 * Server-sent events: the type that proxies are least likely to hold back. `follow` is handed the
 * ways to send and to close, and returns what to call if the reader goes away.
 */
export function eventStream<T>(
  missed: T[],
  follow: (tell: (update: T) => void, close: () => void) => () => void,
): Response {
  const { readable, writable } = new IdentityTransformStream();
  const writer = writable.getWriter();
  const encoder = new TextEncoder();
  const write = (text: string): void => void writer.write(encoder.encode(text)).catch(end);
  const tell = (update: T): void => write(`data: ${JSON.stringify(update)}\n\n`);
  const end = follow(tell, () => void writer.close().catch(() => {}));
  // A client that does not get this line at once knows that something buffers the stream.
  write(": open\n\n");
  for (const update of missed) tell(update);
  return new Response(readable, {
    headers: { "Content-Type": "text/event-stream", "Cache-Control": "no-store, no-transform" },
  });
}
