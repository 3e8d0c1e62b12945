// Worms' puzzles, in teaching order. They are about angles and range.
import { atMost, differentNumbers, halves } from "../../../sdk/game/puzzle-parts.ts";
import type { Bonus } from "../../../sdk/game/puzzles.ts";
import {
  ask,
  calculate,
  compare,
  declare,
  increase,
  not,
  print,
  repeat,
  repeatWhile,
  snippet,
  variable,
  when,
  written,
} from "../../../sdk/game/snippets.ts";
import { cave, fan, PERCHES, range } from "./generators.ts";
import { fire, jump, move, puzzleOf, turn } from "./puzzle.ts";
import { layoutOf } from "./world.ts";

const NEVER_MISS: Bonus = { measure: "misses", atMost: 0 };
const AHEAD = ask("searchobj", 0);
const GAP = ask("distance", AHEAD);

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
    starter: snippet(move),
    example: snippet(turn(1.2), jump),
    bonuses: [
      { measure: "actions", atMost: 8 },
      { measure: "actions", atMost: 5 },
    ],
  }),

  puzzleOf({
    id: "surrounded",
    unit: "loops",
    words: ["turn", "fire"],
    shots: 6,
    layouts: fan("TTTTT"),
    starter: snippet(fire, turn(0.79), fire),
    bonuses: [NEVER_MISS, ...atMost("fire", 1)],
  }),
  puzzleOf({
    id: "stepping-stones",
    unit: "loops",
    goal: "food",
    words: ["turn", "jump", "eat"],
    // biome-ignore format: laid out as the world looks
    layouts: layoutOf([
      "...............",
      "...............",
      "...............",
      ".S...........*.",
      "##..#..#..#..##",
      "##..#..#..#..##",
    ]),
    starter: snippet(turn(0.79), repeat(4, jump)),
    bonuses: [...atMost("jump", 1), ...atMost("turn", 1)],
  }),
  puzzleOf({
    id: "friend-or-foe",
    unit: "conditions",
    words: ["turn", "fire", "searchobj", "sameteam"],
    shots: 3,
    layouts: (random) =>
      halves(random, 4).map((rivals) =>
        fan(`${rivals.map((isRival) => (isRival ? "T" : "O")).join("")}T`),
      ),
    starter: snippet(repeat(5, fire, turn(0.79))),
    example: snippet(when(not(ask("sameteam", ask("searchobj", 1.57))), turn(1.57))),
    bonuses: atMost("fire", 1),
  }),
  puzzleOf({
    id: "in-range",
    unit: "conditions",
    words: ["turn", "move", "fire", "searchobj", "distance"],
    weapon: "bazooka",
    shots: 1,
    layouts: (random) => differentNumbers(random, 9, 14).map((away) => range([away], [away - 2])),
    starter: snippet(turn(1.2), fire),
    example: snippet(when(compare(GAP, ">", 3), move)),
    bonuses: atMost("move", 1),
  }),
  puzzleOf({
    id: "range-finder",
    unit: "variables",
    words: ["turn", "fire", "searchobj", "distance"],
    weapon: "bazooka",
    shots: 1,
    layouts: (random) => differentNumbers(random, 4, 8).map((away) => range([away], [2])),
    starter: snippet(declare("gap", GAP), print(variable("gap")), turn(1.4), fire),
    example: snippet(
      declare("gap", 5),
      turn(calculate(1, "+", calculate(variable("gap"), "*", 0.1))),
    ),
    bonuses: atMost("turn", 1),
  }),
  puzzleOf({
    id: "radar",
    unit: "variables",
    words: ["turn", "fire", "searchobj", "isworm"],
    shots: 1,
    layouts: (random) =>
      differentNumbers(random, 0, PERCHES - 1).map((perch) => cave({ [perch]: "T" })),
    starter: snippet(
      declare("angle", 0),
      print(ask("isworm", ask("searchobj", variable("angle")))),
      turn(variable("angle")),
      fire,
    ),
    example: snippet(
      declare("angle", 0),
      repeatWhile(
        compare(variable("angle"), "<", 1),
        increase("angle", 0.25),
        print(variable("angle")),
      ),
    ),
    bonuses: [{ measure: "actions", atMost: 2 }],
  }),
  puzzleOf({
    id: "range-table",
    unit: "functions",
    words: ["turn", "fire", "searchobj", "distance"],
    weapon: "bazooka",
    shots: 1,
    layouts: (random) => random.shuffled([8, 9, 10, 11]).map((away) => range([away], [away - 2])),
    starter: written(
      `
angles = [1.2, 1.14, 1.3, 1.3]
gap = round(distance(searchobj(0)))
print(gap)
turn(angles[0])
fire()
`,
      `
const angles = [1.2, 1.14, 1.3, 1.3];
const gap = Math.round(distance(searchobj(0)));
print(gap);
turn(angles[0]);
fire();
`,
    ),
    example: written(
      "prices = [5, 8, 13]\nprint(prices[0], prices[2])\n",
      "const prices = [5, 8, 13];\nprint(prices[0], prices[2]);\n",
    ),
    bonuses: atMost("turn", 1),
  }),
  puzzleOf({
    id: "both-sides",
    unit: "strategy",
    words: ["turn", "fire", "searchobj", "getx", "getdir", "me"],
    weapon: "bazooka",
    shots: 2,
    layouts: (random) =>
      differentNumbers(random, 4, 8).map((away) => range([-random.int(4, 8), away], [-2, 2])),
    starter: written(
      `
import math

def shoot(rival):
    across = getx(rival) - getx(me())
    angle = 1.3
    turn(angle)
    fire()

right = searchobj(0)
left = searchobj(3.14)
shoot(right)
shoot(left)
`,
      `
function shoot(rival) {
  const across = getx(rival) - getx(me());
  const angle = 1.3;
  turn(angle);
  fire();
}

const right = searchobj(0);
const left = searchobj(3.14);
shoot(right);
shoot(left);
`,
    ),
    example: written("import math\nprint(math.asin(0.5))\n", "print(Math.asin(0.5));\n"),
    bonuses: atMost("fire", 1),
  }),
  puzzleOf({
    id: "clean-sweep",
    unit: "strategy",
    style: "act",
    limit: 3,
    words: ["turn", "fire", "getx", "gety", "getdir", "me"],
    shots: 5,
    layouts: (random) =>
      halves(random, PERCHES).map((rivals) => cave(rivals.map((isRival) => (isRival ? "T" : "O")))),
    starter: written(
      `
import math

def act(view):
    for worm in view["worms"].values():
        across = worm["x"] - getx(me())
        up = worm["y"] - gety(me())
        print(worm["seat"], across, up)
`,
      `
function act(view) {
  for (const worm of Object.values(view.worms)) {
    const across = worm.x - getx(me());
    const up = worm.y - gety(me());
    print(worm.seat, across, up);
  }
}
`,
    ),
    example: written("import math\nprint(math.atan2(3, 3))\n", "print(Math.atan2(3, 3));\n"),
    bonuses: [NEVER_MISS, ...atMost("fire", 1)],
  }),
];
