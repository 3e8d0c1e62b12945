// Passes the API's requests for an offline match to the worker that runs it. The build fills in its address.
import { ApiError, unreachable } from "../api/api-error.ts";
import type { OfflineReply, OfflineRequest } from "./protocol.ts";

declare const OFFLINE_WORKER_URL: string;

let shared: Worker | undefined;

// WebKit freezes the worker of a page that is left, and one that was writing would then lock the matches' store.
addEventListener("pagehide", () => {
  shared?.terminate();
  shared?.dispatchEvent(new Event("error"));
  shared = undefined;
});

/** Returns a function that stops listening. If the worker cannot be downloaded, the next call tries again. */
export function listen(
  { route, params, query, body, token }: OfflineRequest,
  onReply: (reply: unknown) => void,
  onError: (error: ApiError) => void,
): () => void {
  shared ??= new Worker(OFFLINE_WORKER_URL, { type: "module" });
  const worker = shared;
  const fail = (): void => {
    worker.terminate();
    if (shared === worker) shared = undefined;
    onError(unreachable());
  };
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = ({ data }: MessageEvent<OfflineReply>) =>
    "reply" in data ? onReply(data.reply) : onError(new ApiError(data.status, data.error));
  worker.addEventListener("error", fail);
  // As JSON, a request loses its undefined fields, just as it does on its way to the server.
  worker.postMessage(JSON.stringify({ route, params, query, body, token }), [port2]);
  return () => {
    port1.postMessage("stop");
    port1.close();
    worker.removeEventListener("error", fail);
  };
}

export function call(request: OfflineRequest): Promise<unknown> {
  let stop: () => void;
  return new Promise((resolve, reject) => {
    stop = listen(request, resolve, reject);
  }).finally(() => stop());
}
