import { atMost, differentNumbers, times } from "../../../../sdk/game/puzzle-parts.ts";
import { written } from "../../../../sdk/game/snippets.ts";
import { orchards, windingRoute } from "../generators.ts";
import { type Draft, FLAG, FOOD, FOOD_THEN_FLAG } from "../puzzle.ts";
import { Trail } from "../trail.ts";
import { DOWN, LEFT, NEIGHBOURS, opposite, PAINT, RIGHT, STRAIGHT, UP } from "../world.ts";

export const functions: Draft[] = [
  {
    id: "new-tricks",
    goal: FOOD_THEN_FLAG,
    words: ["go", "isfood", "isstronger"],
    layouts: (random) =>
      random.shuffled([true, false]).map((first) => {
        const trail = new Trail();
        for (const isBlocked of [first, ...random.shuffled([true, false, !first])]) {
          trail.walk([RIGHT]);
          if (isBlocked) trail.branch([RIGHT], PAINT.stronger).walk([UP, RIGHT, RIGHT, DOWN]);
          else trail.walk([DOWN, DOWN, UP, UP], PAINT.food).walk([RIGHT]);
        }
        return trail.finish(RIGHT).layout(PAINT.wall);
      }),
    starter: written(
      `
def fetch():
    go(17)
    go(17)
    go(7)
    go(7)

for i in range(11):
    if isstronger(13):
        dodge()
    elif isfood(17):
        fetch()
    else:
        go(13)
`,
      `
function fetch() {
  go(17);
  go(17);
  go(7);
  go(7);
}

for (let i = 0; i < 11; i++) {
  if (isstronger(13)) {
    dodge();
  } else if (isfood(17)) {
    fetch();
  } else {
    go(13);
  }
}
`,
    ),
    example: written(
      "def wiggle():\n    go(11)\n    go(13)\n\nwiggle()\n",
      "function wiggle() {\n  go(11);\n  go(13);\n}\n\nwiggle();\n",
    ),
    bonuses: [
      { measure: "moves", atMost: 23 },
      { measure: "moves", atMost: 19 },
    ],
  },
  {
    id: "slide",
    goal: FLAG,
    words: ["go", "isempty"],
    layouts: (random) =>
      differentNumbers(random, 2, 5).map((first) =>
        new Trail()
          .walk(times(first, RIGHT))
          .walk([DOWN, RIGHT, UP].flatMap((move) => times(random.int(2, 4), move)))
          .walk([RIGHT])
          .finish(RIGHT)
          .layout(PAINT.wall),
      ),
    starter: written(
      "def slide():\n    while isempty(13):\n        go(13)\n\nslide()\n",
      "function slide() {\n  while (isempty(13)) {\n    go(13);\n  }\n}\n\nslide();\n",
    ),
    example: written(
      "def twice(way):\n    go(way)\n    go(way)\n\ntwice(7)\ntwice(11)\n",
      "function twice(way) {\n  go(way);\n  go(way);\n}\n\ntwice(7);\ntwice(11);\n",
    ),
    bonuses: atMost("go", 3, 1),
  },
  {
    id: "treasure-map",
    goal: FLAG,
    words: ["go", "isempty"],
    layouts: (random) =>
      differentNumbers(random, 3, 5).map((first) =>
        new Trail()
          .walk(times(first, RIGHT))
          .walk([DOWN, LEFT, DOWN].flatMap((move) => times(random.int(2, 3), move)))
          .walk([...times(5, RIGHT), ...times(random.int(3, 4), UP), RIGHT, RIGHT, DOWN])
          .finish(DOWN)
          .layout(PAINT.wall),
      ),
    starter: written(
      "def slide(way):\n    while isempty(way):\n        go(way)\n\nslide(13)\nslide(17)\n",
      "function slide(way) {\n  while (isempty(way)) {\n    go(way);\n  }\n}\n\nslide(13);\nslide(17);\n",
    ),
    example: written(
      "for way in [7, 7, 11]:\n    go(way)\n",
      "for (const way of [7, 7, 11]) {\n  go(way);\n}\n",
    ),
    bonuses: [...atMost("go", 1), ...atMost("slide", 2)],
  },
  {
    id: "round-by-round",
    style: "act",
    goal: FOOD_THEN_FLAG,
    limit: 25,
    words: ["go", "isfood"],
    layouts: orchards,
    starter: written("def act(view):\n    go(13)\n", "function act(view) {\n  go(13);\n}\n"),
    bonuses: [{ measure: "moves", atMost: 19 }],
  },
  {
    id: "good-nose",
    goal: FOOD,
    words: ["go", "isfood"],
    layouts: (random) =>
      random
        .shuffled([UP, RIGHT, DOWN])
        .map((first) =>
          new Trail()
            .walk(windingRoute(random, NEIGHBOURS, 12, first), PAINT.food)
            .layout(PAINT.empty),
        ),
    starter: written(
      `
def sniff():
    if isfood(13):
        return 13
    return 12

for i in range(12):
    go(sniff())
`,
      `
function sniff() {
  if (isfood(13)) {
    return 13;
  }
  return 12;
}

for (let i = 0; i < 12; i++) {
  go(sniff());
}
`,
    ),
    example: written(
      "def double(number):\n    return number * 2\n\nprint(double(4))\n",
      "function double(number) {\n  return number * 2;\n}\n\nprint(double(4));\n",
    ),
    bonuses: [...atMost("go", 1), ...atMost("isfood", 1)],
  },
  {
    id: "way-home",
    goal: FOOD_THEN_FLAG,
    words: ["go", "isfood"],
    layouts: (random) =>
      random.shuffled([UP, RIGHT, DOWN]).map((first) => {
        const route = windingRoute(random, STRAIGHT, 10, first);
        return new Trail()
          .walk(route, PAINT.food)
          .walk(route.map(opposite).reverse())
          .finish(LEFT)
          .layout(PAINT.wall);
      }),
    starter: written(
      `
def sniff():
    for cell in [7, 11, 13, 17]:
        if isfood(cell):
            return cell

steps = []
for i in range(10):
    way = sniff()
    go(way)
`,
      `
function sniff() {
  for (const cell of [7, 11, 13, 17]) {
    if (isfood(cell)) {
      return cell;
    }
  }
}

const steps = [];
for (let i = 0; i < 10; i++) {
  const way = sniff();
  go(way);
}
`,
    ),
    example: written(
      "bag = []\nbag.append(7)\nbag.append(13)\nprint(bag.pop())\n",
      "const bag = [];\nbag.push(7);\nbag.push(13);\nprint(bag.pop());\n",
    ),
    bonuses: [{ measure: "moves", atMost: 21 }, ...atMost("go", 3)],
  },
];
