import { ask, snippet, when } from "../../../../sdk/game/snippets.ts";
import { type Draft, FLAG, go } from "../puzzle.ts";
import { Trail } from "../trail.ts";
import { DOWN, PAINT, RIGHT, UP } from "../world.ts";

export const conditions: Draft[] = [
  {
    id: "which-way",
    goal: FLAG,
    words: ["go", "isempty"],
    layouts: (random) =>
      random.shuffled([UP, DOWN]).map((way) =>
        new Trail()
          .walk([RIGHT, RIGHT])
          .branch([24 - way], PAINT.stronger)
          .finish(way)
          .layout(PAINT.wall),
      ),
    starter: snippet(go(RIGHT), go(RIGHT), when(ask("isempty", UP), go(UP))),
    bonuses: [{ measure: "moves", atMost: 3 }],
  },
];
