// Hands meshes to the worker, a few at a time and the most urgent first.
import workerUrl from "worker-url:./worker.ts";
import type { Rendering } from "../renderer/render.ts";
import type { RenderRequest } from "./worker.ts";

interface Job {
  /** A lower number is more urgent. */
  priority: number;
  request(): RenderRequest;
  resolve(rendering: Rendering): void;
}

/** With more than one job under way, the worker does not wait for a busy page between two. */
const AT_ONCE = 4;
const RETRY_MS = 5000;

const waiting: Job[] = [];
/** The worker answers in the order in which it was asked. */
const started: Job[] = [];
let worker: Worker | undefined;

function startWorker(): Worker {
  const created = new Worker(workerUrl);
  created.onmessage = ({ data }: MessageEvent<Rendering>) => {
    started.shift()?.resolve(data);
    dispatch();
  };
  // A worker whose script could not be fetched reports a plain event. It is started again later.
  created.onerror = (event) => {
    if (event instanceof ErrorEvent) started.shift();
    else setTimeout(restart, RETRY_MS);
  };
  return created;
}

function restart(): void {
  waiting.push(...started.splice(0));
  worker = startWorker();
  dispatch();
}

function dispatch(): void {
  waiting.sort((a, b) => a.priority - b.priority);
  for (const job of waiting.splice(0, AT_ONCE - started.length)) {
    started.push(job);
    worker?.postMessage(job.request());
  }
}

/** Starts fetching the worker's script. */
export function prepareWorker(): void {
  worker ??= startWorker();
}

/** `request` is only called when the job's turn comes, because building a mesh takes time too. */
export function renderInWorker(priority: number, request: Job["request"]): Promise<Rendering> {
  prepareWorker();
  return new Promise((resolve) => {
    waiting.push({ priority, request, resolve });
    queueMicrotask(dispatch);
  });
}
