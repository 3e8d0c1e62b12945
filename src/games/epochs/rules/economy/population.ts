import { GROWTH } from "../figures.ts";
import { eachTower, type TickContext } from "../tick-context.ts";
import type { Options } from "../types.ts";

/**
 * Returns the births per step, in sixtieths. The unit keeps them whole, because fractions would not
 * add up to exactly 1.
 */
export function birthRate(men: number, growth: Options["growth"]): number {
  if (men < 2 || (growth === "capped" && men >= GROWTH.cap)) return 0;
  if (growth !== "tapered" || men <= GROWTH.taperAbove) return men;
  return Math.round(Math.sqrt(men * GROWTH.taperAbove));
}

export function growPopulation({ state }: TickContext): void {
  const { growth } = state.options;
  const most = growth === "capped" ? GROWTH.cap : GROWTH.countable;
  eachTower(state, ({ inside }) => {
    inside.births += birthRate(inside.men, growth);
    const born = Math.floor(inside.births / GROWTH.manStepsPerBirth);
    inside.births %= GROWTH.manStepsPerBirth;
    inside.men += Math.max(0, Math.min(born, most - inside.men));
  });
}
