// Starts the web worker for programs, and sends it requests. The build fills in its address.

import type { PuzzleResult } from "../../../../engine/puzzles/results.ts";
import type { SyntaxFault } from "../../../../programs/runtime.ts";
import { storeFiles } from "../../../base/offline/files.ts";
import type {
  CheckRequest,
  MatchPart,
  PuzzleRequest,
  TrialRequest,
  WorkerReply,
  WorkerRequest,
} from "./protocol.ts";

declare const PROGRAM_WORKER_URL: string;

function startWorker(): Worker {
  void storeFiles("programs");
  return new Worker(PROGRAM_WORKER_URL, { type: "module" });
}

/** Returns a function that stops listening for replies. */
function send<Reply extends WorkerReply>(
  worker: Worker,
  request: WorkerRequest,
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

/** This worker stays, and answers the requests that take only a moment. */
let shared: Worker | undefined;

/** Rejects if the worker or the interpreter cannot be downloaded. The next call then tries again. */
function ask<Reply extends WorkerReply>(request: CheckRequest | PuzzleRequest): Promise<Reply> {
  if (!shared) {
    shared = startWorker();
    shared.onerror = () => {
      shared?.terminate();
      shared = undefined;
    };
  }
  const worker = shared;
  let stop: () => void;
  return new Promise<Reply>((resolve, reject) => {
    stop = send<Reply>(worker, request, resolve, () =>
      reject(new Error("The worker for programs has failed.")),
    );
  }).finally(() => stop());
}

export async function checkSyntax(
  request: Omit<CheckRequest, "type">,
): Promise<SyntaxFault | null> {
  return (await ask<{ fault: SyntaxFault | null }>({ type: "check", ...request })).fault;
}

/** The result has a recording of each world that was played. */
export function playPuzzle(request: Omit<PuzzleRequest, "type">): Promise<PuzzleResult> {
  return ask({ type: "puzzle", ...request });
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
