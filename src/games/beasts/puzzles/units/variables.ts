import { atMost, differentNumbers, times } from "../../../../sdk/game/puzzle-parts.ts";
import {
  ask,
  assign,
  calculate,
  compare,
  declare,
  increase,
  print,
  repeat,
  repeatWhile,
  snippet,
  variable,
} from "../../../../sdk/game/snippets.ts";
import { type Draft, FLAG, FOOD_THEN_FLAG, go } from "../puzzle.ts";
import { Trail } from "../trail.ts";
import { DOWN, LEFT, opposite, PAINT, RIGHT, UP } from "../world.ts";

const [way, count, side] = [variable("way"), variable("count"), variable("side")];

export const variables: Draft[] = [
  {
    id: "signpost",
    goal: FLAG,
    words: ["go", "isfood"],
    layouts: (random) =>
      random.shuffled([UP, DOWN]).map((turn) =>
        new Trail()
          .branch([turn], PAINT.food)
          .walk(times(6, RIGHT))
          .branch(times(2, opposite(turn)), PAINT.empty + PAINT.stronger)
          .walk([turn])
          .finish(turn)
          .layout(PAINT.wall),
      ),
    starter: snippet(declare("way", DOWN), repeat(6, go(RIGHT)), repeat(2, go(way))),
    example: snippet(declare("way", LEFT), go(way), assign("way", UP), go(way)),
    bonuses: atMost("go", 4, 2),
  },
  {
    id: "fuel-gauge",
    goal: FLAG,
    words: ["go", "energy"],
    layouts: (random) =>
      differentNumbers(random, 3, 9).map((door) =>
        new Trail()
          .walk(times(door, RIGHT))
          .branch(times(11 - door, RIGHT), PAINT.empty.repeat(10 - door) + PAINT.stronger)
          .finish(UP)
          .layout(PAINT.wall, 10 + 2 * door),
      ),
    starter: snippet(repeat(3, go(RIGHT), print(ask("energy")))),
    example: snippet(repeatWhile(compare(ask("energy"), ">", 25), go(DOWN))),
    bonuses: atMost("go", 2),
  },
  {
    id: "count-the-apples",
    goal: FOOD_THEN_FLAG,
    words: ["go", "isfood"],
    layouts: (random) =>
      differentNumbers(random, 2, 6).map((apples) =>
        new Trail()
          .walk(times(apples, RIGHT), PAINT.food)
          .walk(times(apples, UP))
          .branch(times(7 - apples, UP), PAINT.empty.repeat(6 - apples) + PAINT.stronger)
          .finish(RIGHT)
          .layout(PAINT.wall),
      ),
    starter: snippet(
      declare("count", 0),
      repeatWhile(ask("isfood", RIGHT), go(RIGHT)),
      print(count),
    ),
    example: snippet(declare("count", 2), increase("count", 1), repeat(count, go(LEFT))),
    bonuses: [...atMost("go", 3), ...atMost("isfood", 1)],
  },
  {
    id: "to-and-fro",
    goal: FLAG,
    words: ["go", "isempty"],
    layouts: (random) =>
      differentNumbers(random, 3, 7).map((width) =>
        new Trail()
          .walk([RIGHT, LEFT, RIGHT].flatMap((move) => [...times(width, move), DOWN, DOWN]))
          .walk(times(width - 1, LEFT))
          .finish(LEFT)
          .layout(PAINT.wall),
      ),
    starter: snippet(
      declare("way", RIGHT),
      repeat(4, repeatWhile(ask("isempty", way), go(way)), repeat(2, go(DOWN))),
    ),
    example: snippet(declare("count", 3), assign("count", calculate(10, "-", count)), print(count)),
    bonuses: [...atMost("go", 3), ...atMost("isempty", 1)],
  },
  {
    id: "snail-shell",
    goal: FOOD_THEN_FLAG,
    words: ["go", "isfood"],
    layouts: (random) =>
      differentNumbers(random, 6, 9).map((apples) => {
        const route = times(2, DOWN, LEFT, UP, RIGHT).flatMap((move, index) =>
          times(Math.max(0, apples - 1 - index), move),
        );
        return new Trail()
          .walk(times(apples, RIGHT), PAINT.food)
          .walk(route.slice(0, -1))
          .walk(route.slice(-1), PAINT.flag)
          .layout(PAINT.wall);
      }),
    starter: snippet(
      declare("side", 0),
      repeatWhile(ask("isfood", RIGHT), go(RIGHT), increase("side", 1)),
    ),
    example: snippet(
      declare("side", 3),
      repeatWhile(compare(side, ">", 0), print(side), increase("side", -1)),
    ),
    bonuses: atMost("go", 9, 5),
  },
];
