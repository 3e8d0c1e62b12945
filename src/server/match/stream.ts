import type { Update } from "../../engine/protocol.ts";
import type { Audience, Listener } from "./audience.ts";

/** Updates as server-sent events: the type that proxies are least likely to hold back. */
export function streamUpdates(audience: Audience, listener: Listener, missed: Update[]): Response {
  const { readable, writable } = new IdentityTransformStream();
  const writer = writable.getWriter();
  const encoder = new TextEncoder();
  const write = (text: string): void => void writer.write(encoder.encode(text)).catch(end);
  const tell = (update: Update): void => write(`data: ${JSON.stringify(update)}\n\n`);
  const end = audience.hold(listener, tell, () => void writer.close().catch(() => {}));
  // A client that does not get this line at once knows that something buffers the stream.
  write(": open\n\n");
  for (const update of missed) tell(update);
  return new Response(readable, {
    headers: { "Content-Type": "text/event-stream", "Cache-Control": "no-store, no-transform" },
  });
}
