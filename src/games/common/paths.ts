import { neighbours } from "./grid.ts";

export interface Reached {
  steps: number;
  /** The cell before it on a shortest path; null at a start. */
  from: number | null;
}

/** Every cell within `limit` steps of a start, nearest first. */
export function flood(
  size: number,
  starts: readonly number[],
  canStep: (from: number, to: number) => boolean,
  limit = Number.POSITIVE_INFINITY,
): Map<number, Reached> {
  const reached = new Map<number, Reached>(starts.map((cell) => [cell, { steps: 0, from: null }]));
  // A Map iterates over what is added meanwhile, which makes it the queue.
  for (const [cell, { steps }] of reached) {
    if (steps >= limit) break;
    for (const next of neighbours(size, cell)) {
      if (!reached.has(next) && canStep(cell, next)) {
        reached.set(next, { steps: steps + 1, from: cell });
      }
    }
  }
  return reached;
}

/** The cells from a start to `end`, both included. */
export function pathTo(reached: Map<number, Reached>, end: number): number[] {
  const path: number[] = [];
  for (let cell: number | null = end; cell !== null; cell = reached.get(cell)?.from ?? null) {
    path.unshift(cell);
  }
  return path;
}
