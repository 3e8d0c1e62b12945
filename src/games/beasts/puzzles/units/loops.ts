import { atMost, times } from "../../../../sdk/game/puzzle-parts.ts";
import { repeat, snippet } from "../../../../sdk/game/snippets.ts";
import { type Draft, FLAG, FOOD, FOOD_THEN_FLAG, go } from "../puzzle.ts";
import { Trail } from "../trail.ts";
import { DOWN, LEFT, layoutOf, PAINT, RIGHT, UP } from "../world.ts";

export const loops: Draft[] = [
  {
    id: "long-road",
    goal: FLAG,
    layouts: layoutOf(["##########", "S........F", "##########"], 25),
    starter: snippet(repeat(3, go(RIGHT))),
    example: snippet(repeat(4, go(UP))),
    bonuses: atMost("go", 3, 1),
  },
  {
    id: "staircase",
    goal: FOOD_THEN_FLAG,
    layouts: layoutOf(["#####F", "####.*", "###.*#", "##.*##", "#.*###", "S*####"], 10),
    starter: snippet(go(RIGHT), go(UP)),
    example: snippet(repeat(3, go(DOWN), go(LEFT))),
    bonuses: atMost("go", 4, 2),
  },
  {
    id: "round-the-block",
    goal: FOOD,
    layouts: layoutOf(["S..*..*", "*#####.", ".#####*", ".#####.", "*..*..*"], 20),
    starter: snippet(repeat(6, go(RIGHT))),
    example: snippet(repeat(2, go(UP)), repeat(3, go(LEFT))),
    bonuses: atMost("go", 8, 4),
  },
  {
    id: "inside-or-out",
    goal: FLAG,
    layouts: layoutOf(["S#>##>##>F", "..........", "##########"], 30),
    starter: snippet(repeat(3, go(DOWN), go(RIGHT), go(RIGHT), go(RIGHT), go(UP))),
    example: snippet(go(LEFT), repeat(4, go(UP)), go(RIGHT)),
    bonuses: atMost("go", 5, 3),
  },
  {
    id: "giant-steps",
    goal: FLAG,
    layouts: new Trail()
      .walk(times(3, ...times(3, RIGHT), ...times(3, UP)).slice(0, -1))
      .finish(UP)
      .layout(PAINT.wall),
    starter: snippet(repeat(3, go(RIGHT)), repeat(3, go(UP))),
    example: snippet(repeat(2, repeat(4, go(LEFT)), go(DOWN))),
    bonuses: atMost("go", 4, 2),
  },
];
