// This bot evaluates each move by its cost and gain, by what lies near its end, and by who could
// attack there.
import type { Bot } from "../../../sdk/game/contract.ts";
import { at } from "../../../sdk/game/json.ts";
import { power } from "../../../sdk/game/math.ts";
import { leastBy } from "../../../sdk/game/order.ts";
import { type Figures, FOOD_ENERGY, HERE, MARK } from "../rules/figures.ts";
import { commandFor, INDEXES, offsetOf, reachable } from "../rules/moves.ts";
import type { BeastsTypes } from "../rules/types.ts";

/** These values are in units of energy. */
const VALUE = { prey: 14, danger: 40, onward: 1.6 };
/** A reward is multiplied by this for each unit of energy that it takes to walk there. */
const DISCOUNT = 0.72;

const GAPS = INDEXES.map((from) =>
  INDEXES.map((to) => {
    const [a, b] = [offsetOf(from), offsetOf(to)];
    const [x, y] = [Math.abs(a.x - b.x), Math.abs(a.y - b.y)];
    const steps = Math.max(x, y);
    return { steps, walk: x + y + steps, inLine: x === 0 || y === 0 || x === y };
  }),
);

function rewardOf(mark: string | undefined): number {
  if (mark === MARK.food) return FOOD_ENERGY;
  return mark === MARK.weaker ? VALUE.prey : 0;
}

function isThreat(mark: string | undefined): boolean {
  return mark === MARK.stronger || mark === MARK.equal || mark === MARK.hidden;
}

function evaluate(
  figures: Figures,
  sight: string,
  energy: number,
  to: number,
  heading: number,
): number {
  const cost = figures.moveCosts[to] ?? 0;
  if (isThreat(sight[to]) || energy + (sight[to] === MARK.food ? FOOD_ENERGY : 0) <= cost)
    return to === HERE ? -VALUE.danger : -10 * VALUE.danger;
  let value = rewardOf(sight[to]) - cost + (to === heading ? VALUE.onward : 0);
  for (const [index, { steps, walk, inLine }] of at(GAPS, to).entries()) {
    if (index === to) continue;
    value += rewardOf(sight[index]) * power(DISCOUNT, walk);
    if (!isThreat(sight[index])) continue;
    if (steps === 1) value -= VALUE.danger / 4;
    else if (steps === 2) value -= VALUE.danger / (inLine ? 12 : 30);
  }
  return value;
}

/**
 * The bot remembers its heading, because going straight on shows five new cells for the least
 * energy.
 */
export const hard: Bot<BeastsTypes> = {
  decide({ view: { round, beast }, level, random, memory }) {
    const sight = beast?.sight;
    if (!sight || beast.answer !== null) return { commands: [], memory };
    const keeps = typeof memory === "number" && !random.chance(0.08);
    const heading = keeps ? memory : random.pick([7, 11, 13, 17]);
    const to = leastBy(
      reachable(beast.coolDown),
      (index) => -evaluate(level.figures, sight, beast.energy, index, heading),
    );
    return { commands: [commandFor(round, to ?? HERE)], memory: heading };
  },
};
