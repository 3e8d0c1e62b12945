// Path-finding. Terrain never changes, so one field of distances serves everyone bound for a cell.
import { neighbours } from "../../../../sdk/game/grid.ts";
import { leastBy } from "../../../../sdk/game/order.ts";
import { GRASS } from "../figures.ts";
import type { Level } from "../types.ts";

export const NO_WAY = 255;
/** About half a megabyte on the largest map. */
const KEPT_FIELDS = 200;

/** It grows ring by ring, as far as it is asked to: most goals are foes a few cells away. */
interface Field {
  steps: Uint8Array;
  /** The outermost cells measured, and how many steps away they are. */
  ring: number[];
  radius: number;
  /** When it was last asked for, as a count of all askings. */
  used: number;
}

let askings = 0;
const fieldsByLevel = new WeakMap<Level, Map<number, Field>>();

function grow({ size, terrain }: Level, field: Field): void {
  const { steps, ring } = field;
  field.ring = [];
  if (++field.radius >= NO_WAY) return;
  for (const cell of ring) {
    for (const next of neighbours(size, cell)) {
      if (steps[next] !== NO_WAY || terrain[next] !== GRASS) continue;
      steps[next] = field.radius;
      field.ring.push(next);
    }
  }
}

function fieldOf(level: Level, goal: number): Field {
  const fields = fieldsByLevel.get(level) ?? new Map<number, Field>();
  const known = fields.get(goal);
  if (known) return known;
  const stalest = fields.size >= KEPT_FIELDS && leastBy(fields, ([, { used }]) => used);
  if (stalest) fields.delete(stalest[0]);
  const steps = new Uint8Array(level.size * level.size).fill(NO_WAY);
  steps[goal] = 0;
  const field = { steps, ring: [goal], radius: 0, used: 0 };
  fieldsByLevel.set(level, fields.set(goal, field));
  return field;
}

/** For each cell, the steps from it to `goal`. Those further away than `from` may read NO_WAY. */
export function stepsTo(level: Level, goal: number, from: number): Uint8Array {
  const field = fieldOf(level, goal);
  field.used = ++askings;
  while (field.steps[from] === NO_WAY && field.ring.length > 0) grow(level, field);
  return field.steps;
}
