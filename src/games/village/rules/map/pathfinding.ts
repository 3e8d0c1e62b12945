// The ground never changes, so one field of distances serves every unit that walks to the same
// cell.
import { neighbours } from "../../../../sdk/game/grid.ts";
import { leastBy } from "../../../../sdk/game/order.ts";
import { GRASS } from "../figures.ts";
import type { Level } from "../types.ts";

export const NO_WAY = 255;
/** This many fields take about half a megabyte on the largest map. */
const KEPT_FIELDS = 200;

/**
 * A field grows ring by ring, and only as far as it is needed, because most goals are enemies a few
 * cells away.
 */
interface DistanceField {
  steps: Uint8Array;
  /** `ring` holds the outermost cells that are measured, which are `radius` steps away. */
  ring: number[];
  radius: number;
  /** This is the number of the latest request for the field. */
  used: number;
}

let requests = 0;
const fieldsByLevel = new WeakMap<Level, Map<number, DistanceField>>();

function grow({ size, terrain: ground }: Level, field: DistanceField): void {
  const { steps, ring } = field;
  field.ring = [];
  if (++field.radius >= NO_WAY) return;
  for (const cell of ring) {
    for (const next of neighbours(size, cell)) {
      if (steps[next] !== NO_WAY || ground[next] !== GRASS) continue;
      steps[next] = field.radius;
      field.ring.push(next);
    }
  }
}

function fieldOf(level: Level, goal: number): DistanceField {
  const fields = fieldsByLevel.get(level) ?? new Map<number, DistanceField>();
  const known = fields.get(goal);
  if (known) return known;
  const oldest = fields.size >= KEPT_FIELDS && leastBy(fields, ([, { used }]) => used);
  if (oldest) fields.delete(oldest[0]);
  const steps = new Uint8Array(level.size * level.size).fill(NO_WAY);
  steps[goal] = 0;
  const field = { steps, ring: [goal], radius: 0, used: 0 };
  fieldsByLevel.set(level, fields.set(goal, field));
  return field;
}

/**
 * Returns the steps from each cell to `goal`. Cells that are farther away than `from` may hold
 * NO_WAY.
 */
export function stepsTo(level: Level, goal: number, from: number): Uint8Array {
  const field = fieldOf(level, goal);
  field.used = ++requests;
  while (field.steps[from] === NO_WAY && field.ring.length > 0) grow(level, field);
  return field.steps;
}
