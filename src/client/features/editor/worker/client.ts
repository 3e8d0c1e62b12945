// Starts the web worker for programs, and sends it requests. The build fills in its address.
import type { SyntaxFault } from "../../../../programs/runtime.ts";
import type { CheckRequest, MatchPart, TrialRequest, WorkerReply } from "./protocol.ts";

declare const PROGRAM_WORKER_URL: string;

function startWorker(): Worker {
  return new Worker(PROGRAM_WORKER_URL, { type: "module" });
}

/** Returns a function that stops listening for replies. */
function send<Reply extends WorkerReply>(
  worker: Worker,
  request: CheckRequest | TrialRequest,
  onReply: (reply: Reply) => void,
  onFailure: () => void,
): () => void {
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = ({ data }: MessageEvent<WorkerReply>) => {
    if (!("failure" in data)) return onReply(data as Reply);
    console.error(data.failure);
    onFailure();
  };
  worker.addEventListener("error", onFailure);
  worker.postMessage(request, [port2]);
  return () => {
    port1.close();
    worker.removeEventListener("error", onFailure);
  };
}

let checker: Worker | undefined;

/** Rejects if the worker or the interpreter cannot be downloaded. The next call then tries again. */
export function checkSyntax(request: Omit<CheckRequest, "type">): Promise<SyntaxFault | null> {
  if (!checker) {
    checker = startWorker();
    checker.onerror = () => {
      checker?.terminate();
      checker = undefined;
    };
  }
  const worker = checker;
  let stop: () => void;
  return new Promise<SyntaxFault | null>((resolve, reject) => {
    stop = send<{ fault: SyntaxFault | null }>(
      worker,
      { type: "check", ...request },
      ({ fault }) => resolve(fault),
      () => reject(new Error("The program could not be checked.")),
    );
  }).finally(() => stop());
}

/** Plays the matches in a worker of their own, and returns a function that ends it. */
export function startTrial(
  request: Omit<TrialRequest, "type">,
  onPart: (part: MatchPart) => void,
  onFailure: () => void,
): () => void {
  const worker = startWorker();
  const stop = send(worker, { type: "trial", ...request }, onPart, onFailure);
  return () => {
    stop();
    worker.terminate();
  };
}
