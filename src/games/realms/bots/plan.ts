// This module plans a whole turn in a simulation. The bot attacks, spends, moves, and then spends
// again.

import { priceOf } from "../rules/commands/prices.ts";
import { incomeOf } from "../rules/economy/income.ts";
import type { Command, Tech } from "../rules/types.ts";
import { playAttacks } from "./attacks.ts";
import { garrisonCapital } from "./garrison.ts";
import { moveSoldiers } from "./moves.ts";
import { classicPurchases } from "./purchases/classic.ts";
import { peoplesPurchases } from "./purchases/peoples.ts";
import { type Mix, situationOf } from "./purchases/situation.ts";
import type { Simulation } from "./simulation.ts";

/**
 * The balance benchmark varies the strategy to measure what each soldier and technology is worth.
 */
export interface Strategy {
  mix: Mix;
  /** The bot never researches these technologies. */
  skippedTechs: Tech[];
  /** The risks of a charge are multiplied by this. */
  chargeRisk: number;
  /** The risks of a move are multiplied by this. */
  moveRisk: number;
}

export const DEFAULT_STRATEGY: Strategy = {
  mix: { infantry: 0.5, archer: 1, guard: 0.5, cavalry: 4 },
  skippedTechs: [],
  chargeRisk: 0.15,
  moveRisk: 0.6,
};

/** Fills `simulation.commands`. Ending the turn is left to the caller. */
export function planTurn(simulation: Simulation, strategy: Strategy): Command[] {
  garrisonCapital(simulation);
  playAttacks(simulation, strategy.chargeRisk);
  spend(simulation, strategy, "beforeMarching");
  moveSoldiers(simulation, strategy.moveRisk);
  spend(simulation, strategy, "afterMarching");
  return simulation.commands;
}

/** Returns what a purchase gives back for each star. */
function rate({ value, price, outlay }: { value: number; price: number; outlay: number }): number {
  return (value + outlay) / (price + outlay);
}

/**
 * Buys what has the most value for its price, and saves up if the best purchase lacks at most one
 * round's income.
 */
function spend(
  simulation: Simulation,
  { mix, skippedTechs }: Strategy,
  when: "beforeMarching" | "afterMarching",
): void {
  const { state, seat, realm } = simulation;
  if (realm.stars === 0) return;
  const isLast = state.round === state.options.rounds;
  const purchases = state.figures.peoples ? peoplesPurchases : classicPurchases;
  const offers = purchases(situationOf(simulation, mix))
    .filter(({ command }) => command.type !== "research" || !skippedTechs.includes(command.tech))
    .map((offer) => ({
      outlay: 0,
      ...offer,
      price: priceOf(simulation.known, seat, offer.command),
    }))
    .filter(({ value, price }) => value > price)
    .sort((a, b) => rate(b) - rate(a));
  let reserved = 0;
  for (const { command, price } of offers) {
    const refusalCode = simulation.refusalCode(command);
    const willBeVacated =
      refusalCode === "castle_occupied" &&
      when === "beforeMarching" &&
      "at" in command &&
      state.units[command.at]?.ready;
    const short = price + reserved - realm.stars;
    if (willBeVacated) reserved += price;
    else if (refusalCode === null && short <= 0) simulation.play(command);
    else if (refusalCode === null || refusalCode === "needs_stars") {
      if (!isLast && short <= incomeOf(state, seat)) return;
    }
  }
}
