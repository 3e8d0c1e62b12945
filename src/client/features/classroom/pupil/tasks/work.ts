// A pupil's own progress on the class's tasks.
import { signal } from "@preact/signals";
import type { Reply } from "../../../../../engine/api/index.ts";
import type { HandedProgram, OwnProgress } from "../../../../../engine/api/types.ts";
import { NO_PROGRESS } from "../../../../../engine/classroom/tasks/progress.ts";
import type { ClassClient } from "../../class-client.ts";

type Own = Reply<"GET /api/classes/{code}/tasks/mine">;

export class PupilWork {
  readonly own = signal<Own | null>(null);
  readonly #client: ClassClient;
  /** Requests go one after another, so that an older reply never replaces a newer one. */
  #queue: Promise<unknown> = Promise.resolve();

  constructor(client: ClassClient) {
    this.#client = client;
  }

  progressOn(task: number): OwnProgress {
    return this.own.value?.progress[task] ?? NO_PROGRESS;
  }

  fetch(): Promise<void> {
    return this.#inTurn(async () => {
      this.own.value = await this.#client.call("GET /api/classes/{code}/tasks/mine");
    });
  }

  handIn(
    task: number,
    program: HandedProgram,
  ): Promise<Reply<"POST /api/classes/{code}/tasks/handin">> {
    return this.#inTurn(async () => {
      const body = { task, ...program };
      const reply = await this.#client.call("POST /api/classes/{code}/tasks/handin", { body });
      this.#note(task, reply.progress);
      return reply;
    });
  }

  askForHelp(task: number, on: boolean): Promise<void> {
    return this.#inTurn(async () => {
      const body = { task, on };
      this.#note(task, await this.#client.call("POST /api/classes/{code}/tasks/help", { body }));
    });
  }

  #note(task: number, progress: OwnProgress): void {
    const { mission = null, progress: before } = this.own.peek() ?? {};
    this.own.value = { mission, progress: { ...before, [task]: progress } };
  }

  #inTurn<T>(work: () => Promise<T>): Promise<T> {
    const outcome = this.#queue.then(work);
    this.#queue = outcome.catch(() => {});
    return outcome;
  }
}
