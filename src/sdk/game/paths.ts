import { neighbours } from "./grid.ts";

export interface Reached {
  steps: number;
  /** A shortest path arrives from this cell. It is null at a start. */
  from: number | null;
}

/** Finds every node within `limit` steps of a start by breadth-first search, nearest first. */
export function floodGraph(
  beside: (place: number) => readonly number[],
  starts: readonly number[],
  canStep: (from: number, to: number) => boolean,
  limit = Number.POSITIVE_INFINITY,
): Map<number, Reached> {
  const reached = new Map<number, Reached>(starts.map((cell) => [cell, { steps: 0, from: null }]));
  // A Map's iterator also visits entries that are added during the loop, so the Map serves as the
  // queue.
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

/** Runs `floodGraph` on a square grid. */
export function flood(
  size: number,
  starts: readonly number[],
  canStep: (from: number, to: number) => boolean,
  limit?: number,
): Map<number, Reached> {
  return floodGraph((cell) => neighbours(size, cell), starts, canStep, limit);
}

/** Lists the cells from a start to `end`, both included. */
export function pathTo(reached: Map<number, Reached>, end: number): number[] {
  const path: number[] = [];
  for (let cell: number | null = end; cell !== null; cell = reached.get(cell)?.from ?? null) {
    path.unshift(cell);
  }
  return path;
}
