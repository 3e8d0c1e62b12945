// This bot plans as `hard` does, but sees the whole map. It also tries bolder and more careful
// plans against the rivals' replies.
import type { Bot } from "../../../sdk/game/contract.ts";
import { distance } from "../../../sdk/game/grid.ts";
import { leastBy } from "../../../sdk/game/order.ts";
import { soldiersOf } from "../rules/holdings.ts";
import { awaiting } from "../rules/turns/order.ts";
import type { Command, RealmsTypes } from "../rules/types.ts";
import { playAttacks } from "./attacks.ts";
import { Danger } from "./danger.ts";
import { evaluate } from "./evaluation.ts";
import { followPlan } from "./follow-plan.ts";
import { STEPS } from "./hard.ts";
import { DEFAULT_STRATEGY, planTurn } from "./plan.ts";
import { Simulation } from "./simulation.ts";

/**
 * `bias` stands for the territory that a profile gains, which the simulated replies do not show.
 */
const RISK_PROFILES = [
  { chargeRisk: DEFAULT_STRATEGY.chargeRisk, moveRisk: DEFAULT_STRATEGY.moveRisk, bias: 2 },
  { chargeRisk: 0, moveRisk: 0.2, bias: 2 },
  { chargeRisk: 1, moveRisk: 3, bias: 0 },
];

/**
 * A plan takes longer the more units there are. The bot tries only as many profiles as keep plans
 * times units within this.
 */
const UNITS_WEIGHED = 150;

export const hell: Bot<RealmsTypes> = {
  seesAll: true,
  decide(input) {
    const { state, seat, view, random } = input;
    if (!state) throw new Error("This bot must be given the state");
    const start = (): Simulation =>
      new Simulation(state, seat, view.terrain, { steps: STEPS, random }).fork();
    return followPlan(input, (isFirst) => {
      const simulation = start();
      return isFirst && isNearRival(simulation)
        ? planWithBestProfile(start)
        : planTurn(simulation, DEFAULT_STRATEGY);
    });
  },
};

function isNearRival({ state, seat }: Simulation): boolean {
  const { foes } = new Danger(state, seat);
  return soldiersOf(state, seat).some(([own]) =>
    foes.some(({ cell, unit }) => unit.owner !== null && distance(state.size, own, cell) <= 6),
  );
}

function planWithBestProfile(start: () => Simulation): Command[] {
  const affordable = Math.floor(UNITS_WEIGHED / Object.keys(start().state.units).length);
  if (affordable < 2) return planTurn(start(), DEFAULT_STRATEGY);
  const plans = RISK_PROFILES.slice(0, affordable).map(({ bias, ...profile }) => {
    const simulation = start();
    const commands = planTurn(simulation, { ...DEFAULT_STRATEGY, ...profile });
    return { commands, value: afterReplies(simulation) + bias };
  });
  return leastBy(plans, ({ value }) => -value)?.commands ?? [];
}

/** Evaluates the position after the towers, the monsters and every rival have attacked. */
function afterReplies(planned: Simulation): number {
  const { seat, budget } = planned;
  let simulation = planned.fork("forFighting");
  const { state } = simulation;
  const steps = STEPS / state.realms.length;
  while (!state.ended && simulation.play({ type: "endTurn" })) {
    const seats = awaiting(state);
    if (seats[0] === undefined || seats.includes(seat)) break;
    simulation = new Simulation(state, seats[0], state.terrain, { steps, random: budget.random });
    playAttacks(simulation, DEFAULT_STRATEGY.chargeRisk);
  }
  return evaluate(state, seat);
}
