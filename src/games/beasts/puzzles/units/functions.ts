import { written } from "../../../../sdk/game/snippets.ts";
import type { Draft } from "../puzzle.ts";
import { FOOD } from "../puzzle.ts";
import { Trail, times } from "../trail.ts";
import { DOWN, PAINT, RIGHT, UP } from "../world.ts";

export const functions: Draft[] = [
  {
    id: "round-by-round",
    style: "act",
    goal: FOOD,
    limit: 20,
    words: ["go", "isfood"],
    layouts: (random) =>
      [UP, DOWN].map((way) =>
        new Trail()
          .walk(times(random.int(2, 4), RIGHT))
          .walk([way, way], PAINT.food)
          .layout(PAINT.empty, 12),
      ),
    starter: written("def act(view):\n    go(13)\n", "function act(view) {\n  go(13);\n}\n"),
    bonuses: [],
  },
];
