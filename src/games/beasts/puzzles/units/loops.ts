import { repeat, snippet } from "../../../../sdk/game/snippets.ts";
import { type Draft, FLAG, go } from "../puzzle.ts";
import { layoutOf, RIGHT, UP } from "../world.ts";

export const loops: Draft[] = [
  {
    id: "long-road",
    goal: FLAG,
    layouts: layoutOf(["##########", "S........F", "##########"], 25),
    starter: snippet(repeat(3, go(RIGHT))),
    example: snippet(repeat(4, go(UP))),
    bonuses: [
      { written: "go", atMost: 3 },
      { written: "go", atMost: 1 },
    ],
  },
];
