// Weighs each move: what it costs and brings, what lies near its end, and who could bite there.
import type { Bot } from "../../../sdk/game/contract.ts";
import { at } from "../../../sdk/game/json.ts";
import { power } from "../../../sdk/game/math.ts";
import { leastBy } from "../../../sdk/game/order.ts";
import { COSTS, ENERGY, HERE, INDEXES, MARK } from "../rules/figures.ts";
import { answering, offsetOf, reachable } from "../rules/moves.ts";
import type { BeastsTypes } from "../rules/types.ts";

/** In energy. */
const WORTH = { prey: 14, danger: 40, onward: 1.6 };
/** The share of a prize that is left for each energy it takes to walk there. */
const FADE = 0.72;

const GAPS = INDEXES.map((from) =>
  INDEXES.map((to) => {
    const [a, b] = [offsetOf(from), offsetOf(to)];
    const [x, y] = [Math.abs(a.x - b.x), Math.abs(a.y - b.y)];
    const steps = Math.max(x, y);
    return { steps, walk: x + y + steps, inLine: x === 0 || y === 0 || x === y };
  }),
);

function prizeOf(mark: string | undefined): number {
  if (mark === MARK.food) return ENERGY.food;
  return mark === MARK.weaker ? WORTH.prey : 0;
}

function isThreat(mark: string | undefined): boolean {
  return mark === MARK.stronger || mark === MARK.equal || mark === MARK.hidden;
}

function worthOf(sight: string, energy: number, to: number, heading: number): number {
  const cost = COSTS[to] ?? 0;
  if (isThreat(sight[to]) || energy + (sight[to] === MARK.food ? ENERGY.food : 0) <= cost)
    return to === HERE ? -WORTH.danger : -10 * WORTH.danger;
  let worth = prizeOf(sight[to]) - cost + (to === heading ? WORTH.onward : 0);
  for (const [index, { steps, walk, inLine }] of at(GAPS, to).entries()) {
    if (index === to) continue;
    worth += prizeOf(sight[index]) * power(FADE, walk);
    if (!isThreat(sight[index])) continue;
    if (steps === 1) worth -= WORTH.danger / 4;
    else if (steps === 2) worth -= WORTH.danger / (inLine ? 12 : 30);
  }
  return worth;
}

/** It remembers its heading: going straight on shows five new cells for the least energy. */
export const hard: Bot<BeastsTypes> = {
  decide({ view: { round, beast }, random, memory }) {
    const sight = beast?.sight;
    if (!sight || beast.answer !== null) return { commands: [], memory };
    const keeps = typeof memory === "number" && !random.chance(0.08);
    const heading = keeps ? memory : random.pick([7, 11, 13, 17]);
    const to = leastBy(
      reachable(beast.coolDown),
      (index) => -worthOf(sight, beast.energy, index, heading),
    );
    return { commands: [answering(round, to ?? HERE)], memory: heading };
  },
};
