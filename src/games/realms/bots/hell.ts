// Plans as `hard` does, on the whole map, and tries bolder and warier turns against the rivals' replies.
import type { Bot } from "../../../sdk/game/contract.ts";
import { distance } from "../../../sdk/game/grid.ts";
import { leastBy } from "../../../sdk/game/order.ts";
import { soldiersOf } from "../rules/holdings.ts";
import type { Command, RealmsTypes } from "../rules/types.ts";
import { battle } from "./attacks.ts";
import { Danger } from "./danger.ts";
import { worth } from "./evaluation.ts";
import { followPlan } from "./follow-plan.ts";
import { STEPS } from "./hard.ts";
import { DOCTRINE, planTurn } from "./plan.ts";
import { Sandbox } from "./simulation.ts";

/** `bias` stands for the ground that a stance gains, which the reply does not show. */
const STANCES = [
  { charging: DOCTRINE.charging, marching: DOCTRINE.marching, bias: 2 },
  { charging: 0, marching: 0.2, bias: 2 },
  { charging: 1, marching: 3, bias: 0 },
];

/** A plan costs more the more units there are. Past this many in all its plans, it drops stances. */
const UNITS_WEIGHED = 150;

export const hell: Bot<RealmsTypes> = {
  seesAll: true,
  decide(input) {
    const { state, view, random } = input;
    if (!state) throw new Error("This bot must be given the state");
    const start = (): Sandbox => new Sandbox(state, view.terrain, { steps: STEPS, random }).fork();
    return followPlan(input, (isFirst) => {
      const box = start();
      return isFirst && isInContact(box) ? bestStance(start) : planTurn(box, DOCTRINE);
    });
  },
};

function isInContact({ state, seat }: Sandbox): boolean {
  const { foes } = new Danger(state, seat);
  return soldiersOf(state, seat).some(([own]) =>
    foes.some(({ cell, unit }) => unit.owner !== null && distance(state.size, own, cell) <= 6),
  );
}

function bestStance(start: () => Sandbox): Command[] {
  const affordable = Math.floor(UNITS_WEIGHED / Object.keys(start().state.units).length);
  if (affordable < 2) return planTurn(start(), DOCTRINE);
  const plans = STANCES.slice(0, affordable).map(({ bias, ...stance }) => {
    const box = start();
    const commands = planTurn(box, { ...DOCTRINE, ...stance });
    return { commands, value: afterReplies(box) + bias };
  });
  return leastBy(plans, ({ value }) => -value)?.commands ?? [];
}

/** The position's worth once the towers, the monsters and every rival have struck. */
function afterReplies(planned: Sandbox): number {
  const { seat, effort } = planned;
  let box = planned.fork("forFighting");
  const { state } = box;
  const steps = STEPS / state.realms.length;
  while (!state.ended && box.play({ type: "endTurn" }) && state.turn !== seat) {
    box = new Sandbox(state, state.terrain, { steps, random: effort.random });
    battle(box, DOCTRINE.charging);
  }
  return worth(state, seat);
}
