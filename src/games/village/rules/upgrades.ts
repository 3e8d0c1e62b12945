// These functions apply what a seat has researched to the figures of the economy.
import { at } from "../../../sdk/game/json.ts";
import { total } from "./economy/tree.ts";
import type { Improvement, Kind, Rate } from "./economy/types.ts";
import { FIGURE_RANGES, IMPROVABLE } from "./economy/vocabulary.ts";
import type { Level } from "./types.ts";
import { kindOf } from "./units.ts";

function improvementsOf(level: Level, researched: readonly number[], kind: number): Improvement[] {
  return researched.flatMap((research) => {
    const { improves } = kindOf(level, { kind: research });
    return improves?.kinds.includes(kind) ? improves : [];
  });
}

/** Returns a harvest or an output of a kind, as the seat's research has raised it. */
export function upgradedRate(
  level: Level,
  researched: readonly number[],
  kind: number,
  rate: Rate,
): Rate {
  let { amount } = rate;
  for (const research of researched) {
    const { improves } = kindOf(level, { kind: research });
    if (improves?.kinds.includes(kind)) amount += at(improves.yields, rate.resource);
  }
  return amount === rate.amount ? rate : { ...rate, amount };
}

/** Returns a kind with a seat's current figures and outputs. Its health never changes. */
export function upgradedKind(level: Level, researched: readonly number[], kind: number): Kind {
  const base = kindOf(level, { kind });
  const improvements = improvementsOf(level, researched, kind);
  if (improvements.length === 0) return base;
  const outputs = base.outputs.map((rate) => upgradedRate(level, researched, kind, rate));
  const upgraded = { ...base, outputs };
  for (const figure of IMPROVABLE) {
    const added = total(improvements.map((one) => one[figure]));
    upgraded[figure] = Math.min(base[figure] + added, FIGURE_RANGES[figure][1]);
  }
  return upgraded;
}

export function upgradedKinds(level: Level, researched: readonly number[]): Kind[] {
  return level.economy.kinds.map((_, kind) => upgradedKind(level, researched, kind));
}

export function agesAmong(level: Level, researched: readonly number[]): number {
  return researched.filter((kind) => kindOf(level, { kind }).behaviour === "age").length;
}
