import type { Task } from "../../../../engine/api/types.ts";

/** A batch is the tasks that were set together. The pages show each batch under one heading. */
export interface Batch {
  number: number;
  tasks: Task[];
  /** These two are the earliest that any of its tasks has. */
  setAt: number | null;
  due: number | null;
}

function earliest(times: (number | null)[]): number | null {
  const known = times.filter((time) => time !== null);
  return known.length > 0 ? Math.min(...known) : null;
}

/** Batches are in the order in which pupils got them, and then come those that pupils have not seen yet. */
export function batchesOf(all: Task[]): Batch[] {
  const batches = [...new Set(all.map(({ batch }) => batch))].map((number) => {
    const tasks = all.filter(({ batch }) => batch === number);
    const [setAt, due] = [tasks.map((task) => task.setAt), tasks.map((task) => task.due)];
    return { number, tasks, setAt: earliest(setAt), due: earliest(due) };
  });
  const never = Number.MAX_SAFE_INTEGER;
  return batches.sort((a, b) => (a.setAt ?? never) - (b.setAt ?? never));
}
