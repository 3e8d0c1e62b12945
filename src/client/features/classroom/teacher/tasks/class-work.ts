// The teacher's copy of every pupil's progress.
import { signal } from "@preact/signals";
import { useEffect, useMemo } from "preact/hooks";
import type { RequestBody } from "../../../../../engine/api/index.ts";
import type { Progress } from "../../../../../engine/api/types.ts";
import { NO_PROGRESS } from "../../../../../engine/classroom/tasks/progress.ts";
import type { ClassClient } from "../../class-client.ts";
import { usePoll } from "../../use-poll.ts";

/** By pupil, and then by task. A pupil's entry stays the same object until their work changes. */
export type Grid = Record<string, Record<string, Progress>>;

export function progressIn(grid: Grid, pupil: number, task: number): Progress {
  return grid[pupil]?.[task] ?? NO_PROGRESS;
}

export class ClassWork {
  /** This is null until it has been fetched. */
  readonly grid = signal<Grid | null>(null);
  readonly #client: ClassClient;
  #fetchedAt = 0;
  #firstFetch: Promise<void> | null = null;

  constructor(client: ClassClient) {
    this.#client = client;
  }

  /** Fetches what has changed since the last time. The first reply is large, so calls made before it arrives share it. */
  fetch(): Promise<void> {
    if (this.grid.peek()) return this.#fetchChanges();
    this.#firstFetch ??= this.#fetchChanges().finally(() => {
      this.#firstFetch = null;
    });
    return this.#firstFetch;
  }

  async review(body: RequestBody<"POST /api/classes/{code}/tasks/review">): Promise<void> {
    await this.#client.call("POST /api/classes/{code}/tasks/review", { body });
    await this.fetch();
  }

  async #fetchChanges(): Promise<void> {
    const { at, pupils } = await this.#client.call("GET /api/classes/{code}/tasks/grid", {
      query: { since: this.#fetchedAt },
    });
    if (at < this.#fetchedAt) return;
    this.#fetchedAt = at;
    const before = this.grid.peek();
    if (!before || Object.keys(pupils).length > 0) this.grid.value = { ...before, ...pupils };
  }
}

/** A class without tasks is asked only once. */
export function useClassWork(client: ClassClient): ClassWork {
  const work = useMemo(() => new ClassWork(client), [client]);
  useEffect(() => void work.fetch().catch(() => {}), [work]);
  usePoll(client, async () => {
    if (client.connection.reply.peek()?.teacher?.tasks.length || !work.grid.peek())
      await work.fetch();
  });
  return work;
}
