import { neighbours } from "./grid.ts";

export interface Reached {
  steps: number;
  /** The cell before it on a shortest path; null at a start. */
  from: number | null;
}

/** Every place within `limit` steps of a start, nearest first. */
export function floodGraph(
  beside: (place: number) => readonly number[],
  starts: readonly number[],
  canStep: (from: number, to: number) => boolean,
  limit = Number.POSITIVE_INFINITY,
): Map<number, Reached> {
  const reached = new Map<number, Reached>(starts.map((cell) => [cell, { steps: 0, from: null }]));
  // A Map iterates over what is added meanwhile, which makes it the queue.
  for (const [cell, { steps }] of reached) {
    if (steps >= limit) break;
    for (const next of beside(cell)) {
      if (!reached.has(next) && canStep(cell, next)) {
        reached.set(next, { steps: steps + 1, from: cell });
      }
    }
  }
  return reached;
}

/** `floodGraph` on a square grid. */
export function flood(
  size: number,
  starts: readonly number[],
  canStep: (from: number, to: number) => boolean,
  limit?: number,
): Map<number, Reached> {
  return floodGraph((cell) => neighbours(size, cell), starts, canStep, limit);
}

/** The cells from a start to `end`, both included. */
export function pathTo(reached: Map<number, Reached>, end: number): number[] {
  const path: number[] = [];
  for (let cell: number | null = end; cell !== null; cell = reached.get(cell)?.from ?? null) {
    path.unshift(cell);
  }
  return path;
}
