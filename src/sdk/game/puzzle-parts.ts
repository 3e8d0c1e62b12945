// Small functions for writing puzzles and generating their worlds.
import type { Bonus } from "./puzzles.ts";
import type { Random } from "./random.ts";

const WORLDS = 3;

/** Each limit is a bonus for writing `word` at most that often. */
export function atMost(word: string, ...limits: number[]): Bonus[] {
  return limits.map((limit) => ({ written: word, atMost: limit }));
}

export function times<T>(count: number, ...items: T[]): T[] {
  return Array.from({ length: count }, () => items).flat();
}

/** Picks a different whole number for each world. */
export function differentNumbers(random: Random, least: number, most: number): number[] {
  const all = Array.from({ length: most - least + 1 }, (_, index) => least + index);
  return random.shuffled(all).slice(0, WORLDS);
}

/** Chooses half of the places for each world. The second world gets those that the first does not. */
export function halves(random: Random, places: number): boolean[][] {
  const half = (): boolean[] => random.shuffled(times(places / 2, true, false));
  const first = half();
  return [first, first.map((isChosen) => !isChosen), half()];
}

export function rowsOf(
  width: number,
  height: number,
  markAt: (x: number, y: number) => string,
): string[] {
  return Array.from({ length: height }, (_, y) =>
    Array.from({ length: width }, (_, x) => markAt(x, y)).join(""),
  );
}
