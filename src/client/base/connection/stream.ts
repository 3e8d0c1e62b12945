import type { Update } from "../../../engine/api/types.ts";
import { TIMES } from "../../../engine/limits.ts";
import { authorization } from "../api/request.ts";

/** The server writes a first line at once. If that line takes this long to arrive, a proxy is buffering. */
const FIRST_LINE_TIMEOUT = 4000;

/** Reads one response of server-sent events. It uses `fetch` because `EventSource` cannot send a token. */
export async function readStream<Reply>(
  url: string,
  token: string | undefined,
  onUpdate: (update: Update<Reply>) => void,
  stop: AbortSignal,
): Promise<"complete" | "broken" | "blocked"> {
  const request = new AbortController();
  const abort = (): void => request.abort();
  stop.addEventListener("abort", abort);
  let timer = setTimeout(abort, FIRST_LINE_TIMEOUT);
  let opened = false;
  try {
    const { ok, body } = await fetch(url, {
      headers: authorization(token),
      signal: request.signal,
    });
    if (!ok || !body) return "blocked";
    const reader = body.pipeThrough(new TextDecoderStream()).getReader();
    let rest = "";
    for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
      const lines = (rest + chunk.value).split("\n");
      if (!opened && lines[0] === ": open") {
        opened = true;
        clearTimeout(timer);
        timer = setTimeout(abort, TIMES.hold + FIRST_LINE_TIMEOUT);
      }
      rest = lines.pop() ?? "";
      for (const line of lines) if (line.startsWith("data: ")) onUpdate(JSON.parse(line.slice(6)));
    }
    return opened ? "complete" : "blocked";
  } catch {
    return opened ? "broken" : "blocked";
  } finally {
    clearTimeout(timer);
    stop.removeEventListener("abort", abort);
  }
}
