import { atMost, differentNumbers, halves, times } from "../../../../sdk/game/puzzle-parts.ts";
import {
  ask,
  choose,
  or,
  repeat,
  repeatWhile,
  snippet,
  when,
} from "../../../../sdk/game/snippets.ts";
import { orchards } from "../generators.ts";
import { type Draft, FLAG, FOOD_THEN_FLAG, go } from "../puzzle.ts";
import { Trail } from "../trail.ts";
import { DOWN, LEFT, opposite, PAINT, RIGHT, UP } from "../world.ts";

export const conditions: Draft[] = [
  {
    id: "which-way",
    goal: FLAG,
    words: ["go", "isempty"],
    layouts: (random) =>
      random.shuffled([UP, DOWN]).map((way) =>
        new Trail()
          .walk([RIGHT, RIGHT])
          .branch([opposite(way)], PAINT.stronger)
          .finish(way)
          .layout(PAINT.wall),
      ),
    starter: snippet(go(RIGHT), go(RIGHT), when(ask("isempty", UP), go(UP))),
    example: snippet(when(ask("isempty", LEFT), go(LEFT))),
    bonuses: [{ measure: "moves", atMost: 3 }],
  },
  {
    id: "apple-alley",
    goal: FOOD_THEN_FLAG,
    words: ["go", "isfood"],
    layouts: (random) =>
      halves(random, 8).map((apples) => {
        const trail = new Trail();
        for (const hasApple of apples)
          trail.walk([RIGHT]).walk(hasApple ? [UP, DOWN] : [], PAINT.food);
        return trail.finish(RIGHT).layout(PAINT.wall);
      }),
    starter: snippet(repeat(9, go(RIGHT))),
    example: snippet(repeat(4, go(DOWN), when(ask("isfood", LEFT), go(LEFT)))),
    bonuses: [...atMost("isfood", 1), ...atMost("go", 3)],
  },
  {
    id: "winding-path",
    goal: FLAG,
    words: ["go", "isempty"],
    layouts: (random) =>
      differentNumbers(random, 3, 6).map((downs) =>
        new Trail()
          .walk(random.shuffled([...times(downs, DOWN), ...times(11 - downs, RIGHT)]))
          .finish(RIGHT)
          .layout(PAINT.wall),
      ),
    starter: snippet(repeat(12, when(ask("isempty", RIGHT), go(RIGHT)))),
    example: snippet(choose([[ask("isempty", UP), go(UP)]], go(LEFT))),
    bonuses: [...atMost("go", 2), ...atMost("isempty", 1)],
  },
  {
    id: "how-far",
    goal: FLAG,
    words: ["go", "isempty"],
    layouts: (random) =>
      differentNumbers(random, 3, 11).map((length) =>
        new Trail()
          .walk([...times(length, RIGHT), ...times(random.int(2, 5), UP)])
          .finish(LEFT)
          .layout(PAINT.wall),
      ),
    starter: snippet(repeat(5, go(RIGHT))),
    example: snippet(repeatWhile(ask("isempty", DOWN), go(DOWN))),
    bonuses: [...atMost("go", 3), ...atMost("isempty", 2)],
  },
  {
    id: "orchard",
    goal: FOOD_THEN_FLAG,
    words: ["go", "isfood"],
    layouts: orchards,
    starter: snippet(repeat(19, choose([[ask("isfood", UP), go(UP)]], go(RIGHT)))),
    example: snippet(
      choose(
        [
          [ask("isfood", LEFT), go(LEFT)],
          [ask("isfood", RIGHT), go(RIGHT)],
        ],
        go(UP),
      ),
    ),
    bonuses: [{ measure: "moves", atMost: 19 }, ...atMost("go", 3)],
  },
  {
    id: "mixed-menu",
    goal: FOOD_THEN_FLAG,
    words: ["go", "isfood", "isweaker"],
    layouts: (random) =>
      halves(random, 8).map((meals) => {
        const trail = new Trail();
        const menu = random.shuffled(times(2, PAINT.food, PAINT.weaker));
        for (const hasMeal of meals) {
          trail.walk([RIGHT]);
          if (hasMeal) trail.walk([DOWN, UP], menu.pop());
          else trail.branch([DOWN], PAINT.stronger);
        }
        return trail.finish(RIGHT).layout(PAINT.wall);
      }),
    starter: snippet(repeat(9, go(RIGHT), when(ask("isfood", DOWN), go(DOWN), go(UP)))),
    example: snippet(when(or(ask("isfood", LEFT), ask("isfood", 10)), go(LEFT))),
    bonuses: atMost("go", 5, 3),
  },
];
