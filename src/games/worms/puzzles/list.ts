import { snippet } from "../../../sdk/game/snippets.ts";
import { fire, jump, puzzleOf, turn } from "./puzzle.ts";
import { layoutOf } from "./world.ts";

export const puzzles = [
  puzzleOf({
    id: "take-aim",
    unit: "sequence",
    words: ["turn", "fire"],
    shots: 4,
    // biome-ignore format: laid out as the world looks
    layouts: layoutOf([
      "............",
      ".......T....",
      ".......##...",
      "............",
      "............",
      "...S.....T..",
      "############",
    ]),
    starter: snippet(fire),
    example: snippet(turn(1.57), fire),
    bonuses: [
      { measure: "misses", atMost: 0 },
      { measure: "actions", atMost: 3 },
    ],
  }),
  puzzleOf({
    id: "mind-the-gap",
    unit: "sequence",
    goal: "food",
    words: ["turn", "move", "jump", "eat"],
    // biome-ignore format: laid out as the world looks
    layouts: layoutOf([
      "............",
      "............",
      "............",
      ".S.....*....",
      "###...######",
      "###...######",
    ]),
    starter: snippet(jump),
    bonuses: [
      { measure: "actions", atMost: 8 },
      { measure: "actions", atMost: 5 },
    ],
  }),
];
