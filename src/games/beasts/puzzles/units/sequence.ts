import { snippet } from "../../../../sdk/game/snippets.ts";
import { type Draft, FLAG, FOOD, FOOD_THEN_FLAG, go } from "../puzzle.ts";
import { DOWN, layoutOf, RIGHT, UP, UP_RIGHT } from "../world.ts";

export const sequence: Draft[] = [
  {
    id: "first-steps",
    goal: FLAG,
    layouts: layoutOf(["#####", "S..F.", "#####"], 20),
    starter: snippet(go(RIGHT)),
    example: snippet(go(RIGHT), go(RIGHT)),
    bonuses: [{ measure: "moves", atMost: 3 }],
  },
  {
    id: "round-the-bend",
    goal: FLAG,
    layouts: layoutOf(["##..F", "##.##", "S..##"], 20),
    starter: snippet(go(RIGHT)),
    bonuses: [{ measure: "moves", atMost: 6 }],
  },
  {
    id: "apple-picking",
    goal: FOOD,
    layouts: layoutOf(["*.S*.", ".##.#", "..#*."], 12),
    bonuses: [
      { measure: "moves", atMost: 10 },
      { measure: "moves", atMost: 7 },
    ],
  },
  {
    id: "find-the-bug",
    goal: FOOD_THEN_FLAG,
    layouts: layoutOf(["#.*.#", "S.>.F", "##.##"], 20),
    starter: snippet(go(RIGHT), go(UP), go(RIGHT), go(DOWN), go(RIGHT), go(RIGHT)),
    bonuses: [{ measure: "moves", atMost: 6 }],
  },
  {
    id: "cut-the-corner",
    goal: FLAG,
    layouts: layoutOf(["..>.F", ".#.>.", "..#..", "S...."], 13),
    example: snippet(go(UP_RIGHT)),
    bonuses: [
      { measure: "moves", atMost: 5 },
      { measure: "moves", atMost: 4 },
    ],
  },
  {
    id: "leap",
    goal: FOOD_THEN_FLAG,
    layouts: layoutOf(["S#*.#", "###.#", "F#..#"], 25),
    example: snippet(go(14)),
    bonuses: [
      { measure: "energy", atLeast: 12 },
      { measure: "moves", atMost: 5 },
    ],
  },
];
