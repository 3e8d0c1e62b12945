// Path-finding. Terrain never changes, so one field of distances serves everyone bound for a cell.
import { neighbours } from "../common/grid.ts";
import { GRASS } from "./figures.ts";
import type { Level } from "./types.ts";

export const NO_WAY = 255;
/** About half a megabyte on the largest map. */
const KEPT_FIELDS = 200;

const fieldsByLevel = new WeakMap<Level, Map<number, Uint8Array>>();

function measure({ size, terrain }: Level, goal: number): Uint8Array {
  const steps = new Uint8Array(size * size).fill(NO_WAY);
  const queue = [goal];
  steps[goal] = 0;
  for (const cell of queue) {
    const further = (steps[cell] ?? 0) + 1;
    if (further >= NO_WAY) break;
    for (const next of neighbours(size, cell)) {
      if (steps[next] !== NO_WAY || terrain[next] !== GRASS) continue;
      steps[next] = further;
      queue.push(next);
    }
  }
  return steps;
}

/** For each cell, the steps from it to `goal`. */
export function stepsTo(level: Level, goal: number): Uint8Array {
  const fields = fieldsByLevel.get(level) ?? new Map<number, Uint8Array>();
  const field = fields.get(goal) ?? measure(level, goal);
  // Put back last, so that the first is the one unused for longest.
  fields.delete(goal);
  fieldsByLevel.set(level, fields.set(goal, field));
  const [oldest = goal] = fields.keys();
  if (fields.size > KEPT_FIELDS) fields.delete(oldest);
  return field;
}
