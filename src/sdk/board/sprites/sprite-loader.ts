// Asks workers for sprites. Those that are not stored are rendered a few at a time, the most urgent first.
import workerUrl from "worker-url:./worker.ts";
import type { Mesh } from "../solids/model.ts";
import type { Sprite, SpriteReply, SpriteRequest } from "./worker.ts";

export interface Job {
  name: string;
  scale: number;
  /** A lower number is more urgent. */
  priority: number;
  /** This is only called when the job's turn comes, because building a mesh takes time too. */
  mesh(): Mesh;
}

type Stage = "new" | "reading" | "waiting" | "rendering" | "failed";

/** With more than one job under way, a worker does not wait for a busy page between two. */
const AT_ONCE = 4;
/** A second worker is started when more than this many sprites wait to be rendered, as on a first visit. */
const BACKLOG = 8;
const RETRY_MS = 5000;

export class SpriteLoader {
  readonly #jobs = new Map<string, Job & { stage: Stage; askedAt: number }>();
  readonly #onLoad: (sprites: [string, Sprite][]) => void;
  /** The first one also reads the store. */
  #workers = [this.#start()];
  #turn = 0;
  /** Reads wait for the sprites that the last visit began with, which are mostly the same ones. */
  #isOpening = true;

  constructor(onLoad: (sprites: [string, Sprite][]) => void) {
    this.#onLoad = onLoad;
    this.#post({ type: "open" });
    // WebKit freezes the workers of a page that is left, and one that was writing would then lock the store.
    addEventListener("pagehide", () => this.#stop());
    addEventListener("pageshow", ({ persisted }) => persisted && this.#restart());
  }

  /** Asking again for a sprite that is on its way makes it more urgent, so that the zoom at which a pinch ends is served first. */
  load(job: Job): void {
    const known = this.#jobs.get(job.name);
    const askedAt = performance.now();
    if (known) Object.assign(known, { askedAt, priority: Math.min(known.priority, job.priority) });
    else {
      this.#jobs.set(job.name, { ...job, stage: "new", askedAt });
      queueMicrotask(() => this.#dispatch());
    }
  }

  /** Returns Infinity for a sprite that is not on its way, such as one that could not be rendered. */
  priorityOf(name: string): number {
    const job = this.#jobs.get(name);
    return job && job.stage !== "failed" ? job.priority : Number.POSITIVE_INFINITY;
  }

  /** This is the priority of the most urgent sprite that is missing, or Infinity. */
  get mostUrgent(): number {
    return Math.min(...Array.from(this.#jobs.keys(), (name) => this.priorityOf(name)));
  }

  /** Has these sprites loaded at the start of the next visit. */
  openWith(names: string[]): void {
    this.#post({ type: "opening", names });
  }

  #post(request: SpriteRequest, worker = 0): void {
    this.#workers[worker]?.postMessage(request);
  }

  #start(): Worker {
    const worker = new Worker(workerUrl);
    worker.onmessage = ({ data }: MessageEvent<SpriteReply>) => this.#receive(data);
    // A worker whose script could not be fetched reports a plain event. It is started again later.
    worker.onerror = (event) => {
      if (!(event instanceof ErrorEvent)) setTimeout(() => this.#restart(), RETRY_MS);
    };
    return worker;
  }

  #stop(): void {
    for (const worker of this.#workers) worker.terminate();
  }

  #restart(): void {
    this.#stop();
    for (const job of this.#jobs.values()) job.stage = "new";
    this.#workers = [this.#start()];
    this.#isOpening = false;
    this.#dispatch();
  }

  #receive({ type, sprites }: SpriteReply): void {
    if (type === "opening") this.#isOpening = false;
    const loaded: [string, Sprite][] = [];
    for (const [name, sprite] of sprites) {
      const job = this.#jobs.get(name);
      if (sprite) {
        this.#jobs.delete(name);
        loaded.push([name, sprite]);
      } else if (job && type !== "opening") job.stage = type === "read" ? "waiting" : "failed";
    }
    if (loaded.length > 0 || type === "render") this.#onLoad(loaded);
    this.#dispatch();
  }

  #dispatch(): void {
    if (this.#isOpening) return;
    const inStage = (wanted: Stage) =>
      [...this.#jobs.values()].filter(({ stage }) => stage === wanted);
    const unread = inStage("new");
    for (const job of unread) job.stage = "reading";
    if (unread.length > 0) this.#post({ type: "read", names: unread.map(({ name }) => name) });

    const waiting = inStage("waiting").sort(
      (a, b) => a.priority - b.priority || b.askedAt - a.askedAt,
    );
    if (
      waiting.length > BACKLOG &&
      this.#workers.length < Math.min(2, navigator.hardwareConcurrency)
    )
      this.#workers.push(this.#start());
    const workers = this.#workers.length;
    for (const job of waiting.slice(0, AT_ONCE * workers - inStage("rendering").length)) {
      job.stage = "rendering";
      this.#post(
        { type: "render", name: job.name, mesh: job.mesh(), scale: job.scale },
        this.#turn++ % workers,
      );
    }
  }
}
