import type { Bot } from "../../../sdk/game/contract.ts";
import { MARK } from "../rules/figures.ts";
import { commandFor } from "../rules/moves.ts";
import type { BeastsTypes } from "../rules/types.ts";

const STRAIGHT = [7, 11, 13, 17];
const DIAGONAL = [6, 8, 16, 18];

/** This bot eats food that is next to it, and otherwise wanders. It never attacks. */
export const easy: Bot<BeastsTypes> = {
  decide({ view: { round, beast }, random }) {
    const sight = beast?.sight;
    if (!sight || beast.answer !== null) return { commands: [] };
    const food = [...STRAIGHT, ...DIAGONAL].find((index) => sight[index] === MARK.food);
    const open = STRAIGHT.filter((index) => sight[index] === MARK.empty);
    const to = food ?? random.pick(open.length > 0 ? open : DIAGONAL);
    return { commands: [commandFor(round, to)] };
  },
};
