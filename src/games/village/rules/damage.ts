// These functions say what a hit deals, and so which kinds counter which.
import { isBuilding } from "./economy/tree.ts";
import type { Bonus, Kind } from "./economy/types.ts";
import type { Level } from "./types.ts";
import { kindOf } from "./units.ts";

/** A bonus against a kind by name replaces the one against all buildings. */
export function bonusAgainst(level: Level, attacker: Kind, kind: number): number {
  let bonus = 0;
  for (const { against, amount } of attacker.bonuses) {
    if (against === kind) return amount;
    if (against === "buildings" && isBuilding(kindOf(level, { kind }))) bonus = amount;
  }
  return bonus;
}

/** Returns what one hit deals to a unit of `kind` that has `armour`. */
export function damageOf(level: Level, attacker: Kind, kind: number, armour: number): number {
  return Math.max(1, attacker.attack + bonusAgainst(level, attacker, kind) - armour);
}

/** Lists what a kind has a bonus against, with the greatest bonus first. */
export function strongAgainst({ bonuses }: Kind): Bonus["against"][] {
  return [...bonuses].sort((a, b) => b.amount - a.amount).map(({ against }) => against);
}

/** Lists the kinds that have a bonus against `kind`. */
export function countersOf(level: Level, kind: number): number[] {
  return level.economy.kinds.flatMap((other, index) =>
    bonusAgainst(level, other, kind) > 0 ? index : [],
  );
}
