export const LETTERS = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

export const FOOD_ENERGY = 5;
/** This many other moves must follow a sprint. */
export const COOL_DOWN = 3;
/** An answer may carry this many characters of its program's output. */
export const PRINTED_LENGTH = 1000;

export const MARK = {
  empty: ".",
  food: "*",
  weaker: "<",
  equal: "=",
  stronger: ">",
  hidden: "?",
} as const;

/** A beast sees SIDE x SIDE cells, numbered row by row, and sits on HERE. */
export const SIDE = 5;
export const HERE = 12;

export const HIDE = "?";

export interface Figures {
  rounds: number;
  /** Seats and spectators are shown the world as it was this many rounds ago. */
  delay: number;
  startEnergy: number;
  hideCost: number;
  /** A move to each index of the beast's sight costs this much. Null marks those that no move leads to. */
  moveCosts: (number | null)[];
}

/**
 * A new match copies these figures into its level, and the rules, the bots and the board read that
 * copy. Changing one here therefore affects neither running matches nor replays. Every figure that a
 * view or the board shows belongs here.
 */
export const FIGURES: Figures = {
  rounds: 100,
  delay: 10,
  startEnergy: 30,
  hideCost: 2,
  // biome-ignore format: laid out as the beast sees it
  moveCosts: [
    7,    null, 5, null, 7,
    null, 3,    2, 3,    null,
    5,    2,    1, 2,    5,
    null, 3,    2, 3,    null,
    7,    null, 5, null, 7,
  ],
};

export function sizeFor(beasts: number): number {
  return Math.floor(Math.sqrt(25 * beasts)) + 1;
}

export function foodFor(beasts: number): { start: number; round: number } {
  return { start: 3 * beasts, round: Math.floor((3 * beasts) / 5) };
}
