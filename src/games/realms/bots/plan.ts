// One whole turn, played through in a sandbox: strike, invest, march, recruit.

import { priceOf } from "../rules/commands/refusals.ts";
import { incomeOf } from "../rules/holdings.ts";
import type { Command, Tech } from "../rules/types.ts";
import { battle } from "./attacks.ts";
import { manCapital } from "./garrison.ts";
import { march } from "./moves.ts";
import { type Mix, wishes } from "./purchases.ts";
import type { Sandbox } from "./simulation.ts";

/** A way to play. The balance benchmark varies it to see what each soldier and technology is worth. */
export interface Doctrine {
  mix: Mix;
  /** Technologies that it never researches. */
  shuns: Tech[];
  /** Multiplies the risks of a charge. */
  charging: number;
  /** Multiplies the risks of a march. */
  marching: number;
}

export const DOCTRINE: Doctrine = {
  mix: { infantry: 0.5, archer: 1, guard: 0.5, cavalry: 4 },
  shuns: [],
  charging: 0.15,
  marching: 0.6,
};

/** Fills `box.commands`. Ending the turn is left to the caller. */
export function planTurn(box: Sandbox, doctrine: Doctrine): Command[] {
  manCapital(box);
  battle(box, doctrine.charging);
  spend(box, doctrine, "beforeMarching");
  march(box, doctrine.marching);
  spend(box, doctrine, "afterMarching");
  return box.commands;
}

/** Buys what gives most for its price, and saves up when the best is a round's income away. */
function spend(
  box: Sandbox,
  { mix, shuns }: Doctrine,
  when: "beforeMarching" | "afterMarching",
): void {
  const { state, seat, realm } = box;
  if (realm.stars === 0) return;
  const isLast = state.round === state.options.rounds;
  const offers = wishes(box, mix)
    .filter(({ command }) => command.type !== "research" || !shuns.includes(command.tech))
    .map(({ command, value }) => ({ command, value, price: priceOf(state, command) }))
    .filter(({ value, price }) => value > price)
    .sort((a, b) => b.value / b.price - a.value / a.price);
  let reserved = 0;
  for (const { command, price } of offers) {
    const objection = box.objection(command);
    const willBeVacated =
      objection === "castle_occupied" &&
      when === "beforeMarching" &&
      "at" in command &&
      state.units[command.at]?.ready;
    const short = price + reserved - realm.stars;
    if (willBeVacated) reserved += price;
    else if (objection === null && short <= 0) box.play(command);
    else if (objection === null || objection === "needs_stars") {
      if (!isLast && short <= incomeOf(state, seat)) return;
    }
  }
}
