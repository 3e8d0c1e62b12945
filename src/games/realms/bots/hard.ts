import type { Bot } from "../../../sdk/game/contract.ts";
import type { Random } from "../../../sdk/game/random.ts";
import type { Command, RealmsTypes, View } from "../rules/types.ts";
import { followPlan } from "./follow-plan.ts";
import { DOCTRINE, type Doctrine, planTurn } from "./plan.ts";
import { imagine, Sandbox } from "./simulation.ts";

/** Commands tried for one plan, after which the search for strikes stops. */
export const STEPS = 300;

/** What it would do with the rest of the turn, from the view alone. */
export function planFromView(
  view: View,
  seat: number,
  random: Random,
  doctrine = DOCTRINE,
): Command[] {
  return planTurn(
    new Sandbox(imagine(view, seat), view.terrain, { steps: STEPS, random }),
    doctrine,
  );
}

export function hardWith(doctrine: Doctrine): Bot<RealmsTypes> {
  return {
    perSlice: 2,
    decide: (input) =>
      followPlan(input, () => planFromView(input.view, input.seat, input.random, doctrine)),
  };
}

export const hard = hardWith(DOCTRINE);
