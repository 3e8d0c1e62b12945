import type { Words } from "../../../../sdk/game/programs.ts";
import { MARK } from "../figures.ts";

/** Each of these words tests whether an index of the beast's sight shows its mark. */
export const TESTS: Readonly<Record<string, string>> = {
  isfood: MARK.food,
  isempty: MARK.empty,
  isweaker: MARK.weaker,
  isequal: MARK.equal,
  isstronger: MARK.stronger,
  ishidden: MARK.hidden,
};

export const words: Words = {
  actions: { go: 1, hide: 0 },
  operators: Object.keys(TESTS),
  values: ["energy", "round", "cansprint", "random"],
  textFunction: "bewege",
};
