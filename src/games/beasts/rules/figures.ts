export const LETTERS = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

export const ROUNDS = 100;
/** How many rounds old the world is that seats and spectators are shown. */
export const DELAY = 10;
export const ENERGY = { start: 30, food: 5 } as const;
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
export const INDEXES = Array.from({ length: SIDE * SIDE }, (_, index) => index);

export const HIDE = "?";
export const HIDE_COST = 2;
/** By index. Null where no move leads. */
// biome-ignore format: laid out as the beast sees it
export const COSTS: readonly (number | null)[] = [
  7,    null, 5, null, 7,
  null, 3,    2, 3,    null,
  5,    2,    1, 2,    5,
  null, 3,    2, 3,    null,
  7,    null, 5, null, 7,
];

export function sizeFor(beasts: number): number {
  return Math.floor(Math.sqrt(25 * beasts)) + 1;
}

export function foodFor(beasts: number): { start: number; round: number } {
  return { start: 3 * beasts, round: Math.floor((3 * beasts) / 5) };
}
