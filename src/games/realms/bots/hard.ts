import type { Bot } from "../../../sdk/game/contract.ts";
import type { Random } from "../../../sdk/game/random.ts";
import type { Command, RealmsTypes, View } from "../rules/types.ts";
import { followPlan } from "./follow-plan.ts";
import { DEFAULT_STRATEGY, planTurn, type Strategy } from "./plan.ts";
import { Simulation, stateFromView } from "./simulation.ts";

/** The search for attacks stops after it has tried this many commands for one plan. */
export const STEPS = 300;

/** Plans the rest of the turn from the view alone. */
export function planFromView(
  view: View,
  seat: number,
  random: Random,
  strategy = DEFAULT_STRATEGY,
): Command[] {
  return planTurn(
    new Simulation(stateFromView(view, seat), seat, view.terrain, { steps: STEPS, random }),
    strategy,
  );
}

export function hardWith(strategy: Strategy): Bot<RealmsTypes> {
  return {
    perSlice: 2,
    decide: (input) =>
      followPlan(input, () => planFromView(input.view, input.seat, input.random, strategy)),
  };
}

export const hard = hardWith(DEFAULT_STRATEGY);
