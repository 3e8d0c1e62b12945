// The six lessons. Each teaches one unit of puzzles, and its sentences have keys that start with the unit.
import type { Unit } from "../../../sdk/game/puzzles.ts";

export type Activity =
  | "join"
  | "return"
  | "play"
  | "opener"
  | "show"
  | "work"
  | "share"
  | "handIn"
  | "arena"
  | "contest"
  | "close";

export interface Lesson {
  unit: Unit;
  /** These are in order, each with its minutes. */
  steps: [Activity, number][];
  /** Every pupil should solve this many of the unit's puzzles, from its first. */
  core: number;
  /** The handout has this puzzle's picture, to be planned on paper. */
  onPaper: string;
  /** The handout shows the examples of these puzzles. */
  examples: string[];
  /** The program that pupils take to the arena starts as their solution to this puzzle. */
  contender?: string;
}

const USUAL: Lesson["steps"] = [
  ["return", 3],
  ["opener", 6],
  ["show", 5],
  ["work", 22],
  ["share", 5],
  ["close", 4],
];

export const LESSONS: Lesson[] = [
  {
    unit: "sequence",
    steps: [
      ["join", 5],
      ["play", 6],
      ["opener", 6],
      ["show", 4],
      ["work", 20],
      ["close", 4],
    ],
    core: 5,
    onPaper: "apple-picking",
    examples: ["first-steps"],
  },
  {
    unit: "loops",
    steps: USUAL,
    core: 4,
    onPaper: "round-the-block",
    examples: ["staircase"],
  },
  {
    unit: "conditions",
    steps: USUAL,
    core: 4,
    onPaper: "apple-alley",
    examples: ["winding-path", "how-far"],
  },
  {
    unit: "variables",
    steps: USUAL,
    core: 3,
    onPaper: "count-the-apples",
    examples: ["count-the-apples"],
  },
  {
    unit: "functions",
    steps: [
      ["return", 2],
      ["opener", 5],
      ["show", 5],
      ["work", 22],
      ["handIn", 3],
      ["arena", 5],
      ["close", 3],
    ],
    core: 4,
    onPaper: "treasure-map",
    examples: ["slide", "treasure-map"],
    contender: "round-by-round",
  },
  {
    unit: "strategy",
    steps: [
      ["return", 2],
      ["opener", 4],
      ["show", 4],
      ["work", 20],
      ["handIn", 4],
      ["arena", 5],
      ["contest", 3],
      ["close", 3],
    ],
    core: 4,
    onPaper: "dress-rehearsal",
    examples: ["bait"],
    contender: "dress-rehearsal",
  },
];
