// This bot plans as `hard` does, but with the habits of a newcomer.
import type { Bot } from "../../../sdk/game/contract.ts";
import type { Random } from "../../../sdk/game/random.ts";
import { soldiersOf } from "../rules/holdings.ts";
import type { Command, People, RealmsTypes, View } from "../rules/types.ts";
import { followPlan } from "./follow-plan.ts";
import { planFromView } from "./hard.ts";
import type { Strategy } from "./plan.ts";

/** It has no riders and no ports, and its soldiers advance without waiting for each other. */
const STRATEGY: Strategy = {
  mix: { infantry: 2, archer: 1, guard: 0.5, cavalry: 0, knight: 0 },
  skippedTechs: ["riding", "navigation", "chivalry"],
  chargeRisk: 0,
  moveRisk: 0,
};

/** Two peoples would have no rule of their own without cavalry or ports. */
const EXCEPTIONS: Partial<Record<People, Partial<Strategy>>> = {
  riders: { mix: { knight: 0 } },
  seafarers: { skippedTechs: ["riding", "chivalry"] },
};

/** In each turn, a soldier gets no command with this probability. */
const OVERLOOKED = 0.4;

function plan(view: View, seat: number, random: Random): Command[] {
  const units = { ...view.units };
  for (const [cell, soldier] of soldiersOf(view, seat))
    if (random.chance(OVERLOOKED)) units[cell] = { ...soldier, ready: false };
  const people = view.peoples[seat];
  return planFromView({ ...view, units }, seat, random, {
    ...STRATEGY,
    ...(people && EXCEPTIONS[people]),
  });
}

/** It plans once a turn, so it does not act on what its own moves reveal until the next. */
export const medium: Bot<RealmsTypes> = {
  perSlice: 2,
  decide: (input) =>
    followPlan(input, (isFirst) => (isFirst ? plan(input.view, input.seat, input.random) : [])),
};
