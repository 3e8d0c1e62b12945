// The browser uses these functions on options without their schema, which would bring zod with it.
import { WAVES } from "./figures.ts";
import type { Options } from "./types.ts";

/** Returns the options of a classic match without waves, apart from those that are `chosen`. */
export function plainOptions(chosen: Pick<Options, "size" | "rounds"> & Partial<Options>): Options {
  return {
    edition: "classic",
    peoples: [],
    shape: "any",
    turns: "inOrder",
    waves: "off",
    waveEvery: WAVES.every,
    firstWave: 1,
    defeat: "capital",
    start: "normal",
    campaign: null,
    ...chosen,
  };
}

/** Says whether the player of a seat may choose its people. */
export function isPeopleOpen({ edition, peoples }: Partial<Options>, seat: number): boolean {
  return edition === "peoples" && (peoples?.[seat] ?? "any") === "any";
}
