import { type Puzzle, UNITS, type Unit } from "../../../../sdk/game/puzzles.ts";

/** Each unit adds these common blocks to those of the units before it. */
const ADDED: Partial<Record<Unit, string[]>> = {
  loops: ["controls_repeat_ext"],
  conditions: ["controls_if", "controls_whileUntil", "logic_negate", "logic_operation"],
  variables: ["variables_set", "logic_compare", "math_number", "math_arithmetic", "text_print"],
};

/** Lists the common blocks that a puzzle offers: what has been taught, and what its starter or example uses. */
export function blockTypesOf({ unit, starter, example }: Puzzle): string[] {
  const taught = UNITS.slice(0, UNITS.indexOf(unit) + 1).flatMap((one) => ADDED[one] ?? []);
  const used = JSON.stringify([starter.blocks, example?.blocks]).matchAll(
    /"block":{"type":"(\w+)/g,
  );
  return [...taught, ...[...used].flatMap(([, type]) => type ?? [])];
}
