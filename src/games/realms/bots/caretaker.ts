import type { Bot } from "../../../sdk/game/contract.ts";
import { distance } from "../../../sdk/game/grid.ts";
import { incomeOf } from "../rules/economy/income.ts";
import { capitalOf, soldiersOf } from "../rules/holdings.ts";
import type { RealmsTypes } from "../rules/types.ts";
import { Danger } from "./danger.ts";
import { garrisonCapital } from "./garrison.ts";
import { Simulation, stateFromView } from "./simulation.ts";

/** An enemy this near to the capital is a threat to it. */
const THREAT_RADIUS = 3;

/** Defends a threatened capital out of one round's income, and touches nothing else. */
function defend(simulation: Simulation): void {
  const { state, seat, realm } = simulation;
  const capital = capitalOf(state, seat);
  if (capital === undefined) return;
  const threats = new Danger(state, seat).foes.filter(
    ({ cell }) => distance(state.size, cell, capital) <= THREAT_RADIUS,
  );
  if (threats.length === 0) return;
  realm.stars = Math.min(realm.stars, incomeOf(state, seat));
  if (!simulation.play({ type: "recruit", at: capital, kind: "infantry" }))
    garrisonCapital(simulation);
  simulation.play({ type: "repair", at: capital });
  for (const [from] of soldiersOf(state, seat))
    for (const { cell: to } of threats) simulation.play({ type: "attack", from, to });
}

/**
 * This bot plays the turn of a person who ran out of time. Its memory is the round that it last
 * played.
 */
export const caretaker: Bot<RealmsTypes> = {
  decide({ seat, view, random, memory }) {
    const simulation = new Simulation(stateFromView(view, seat), seat, view.terrain, {
      steps: 0,
      random,
    });
    if (memory !== view.round) defend(simulation);
    return { commands: [...simulation.commands, { type: "endTurn" }], memory: view.round };
  },
};
