import { atMost } from "../../../../sdk/game/puzzle-parts.ts";
import type { Snippet } from "../../../../sdk/game/puzzles.ts";
import { written } from "../../../../sdk/game/snippets.ts";
import {
  arena,
  BUFFET,
  baitedRoads,
  buffets,
  crossings,
  FAIR_ARENAS,
  scatteredApples,
} from "../arenas.ts";
import { windingRoute } from "../generators.ts";
import { type Draft, FLAG, FOOD } from "../puzzle.ts";
import { Trail } from "../trail.ts";
import { DOWN, PAINT, RIGHT, STRAIGHT, UP } from "../world.ts";

const WALK_RIGHT = written("def act(view):\n    go(13)\n", "function act(view) {\n  go(13);\n}\n");

/** This program goes to the first of `cells` that passes `test`, and otherwise to `fallback`. */
function firstOf(cells: string, test: string, fallback: number): Snippet {
  return written(
    `
def act(view):
    for cell in ${cells}:
        if ${test}(cell):
            go(cell)
            return
    go(${fallback})
`,
    `
function act(view) {
  for (const cell of ${cells}) {
    if (${test}(cell)) {
      go(cell);
      return;
    }
  }
  go(${fallback});
}
`,
  );
}

const GRAZE = firstOf("[7, 11, 13, 17, 6, 8, 16, 18]", "isfood", RIGHT);

const drafts: Draft[] = [
  {
    id: "look-both-ways",
    goal: FLAG,
    limit: 30,
    words: ["go", "isstronger"],
    layouts: crossings,
    starter: WALK_RIGHT,
    bonuses: [{ measure: "moves", atMost: 25 }, ...atMost("go", 2)],
  },
  {
    id: "bait",
    goal: FLAG,
    limit: 25,
    words: ["go", "isfood", "isempty", "isstronger"],
    layouts: baitedRoads,
    starter: written(
      `
def act(view):
    if isfood(8):
        go(8)
    elif isempty(13):
        go(13)
    else:
        go(18)
`,
      `
function act(view) {
  if (isfood(8)) {
    go(8);
  } else if (isempty(13)) {
    go(13);
  } else {
    go(18);
  }
}
`,
    ),
    example: written(
      "if isempty(7) and not isfood(17):\n    go(7)\n",
      "if (isempty(7) && !isfood(17)) {\n  go(7);\n}\n",
    ),
    bonuses: [{ measure: "energy", atLeast: 5 }],
  },
  {
    id: "best-bite",
    goal: { energy: BUFFET.energy },
    limit: BUFFET.bites + 3,
    words: ["go", "isfood", "isempty", "isweaker", "isstronger"],
    layouts: buffets,
    starter: written(
      `
def score(cell):
    if isfood(cell):
        return 5
    return 0

def act(view):
    best = 13
    for cell in [8, 18]:
        if score(cell) > score(best):
            best = cell
    go(best)
`,
      `
function score(cell) {
  if (isfood(cell)) return 5;
  return 0;
}

function act(view) {
  let best = 13;
  for (const cell of [8, 18]) {
    if (score(cell) > score(best)) best = cell;
  }
  go(best);
}
`,
    ),
    bonuses: [{ measure: "moves", atMost: BUFFET.bites }, ...atMost("go", 1)],
  },
  {
    id: "dress-rehearsal",
    goal: { rounds: 25 },
    words: [
      "go",
      "hide",
      "isfood",
      "isempty",
      "isweaker",
      "isequal",
      "isstronger",
      "ishidden",
      "energy",
      "cansprint",
      "round_number",
    ],
    layouts: (random) => random.shuffled(FAIR_ARENAS).slice(0, 2).map(arena),
    starter: GRAZE,
    example: written(
      'def act(view):\n    sight = view["beast"]["sight"]\n    print(sight, sight[7])\n',
      "function act(view) {\n  const sight = view.beast.sight;\n  print(sight, sight[7]);\n}\n",
    ),
    bonuses: [
      { measure: "energy", atLeast: 20 },
      { measure: "energy", atLeast: 40 },
    ],
  },
  {
    id: "no-turning-back",
    goal: FLAG,
    limit: 25,
    words: ["go", "isempty"],
    layouts: (random) =>
      random.shuffled([UP, RIGHT, DOWN]).map((first) => {
        const route = windingRoute(random, STRAIGHT, 20, first);
        return new Trail()
          .walk(route.slice(0, -1))
          .walk(route.slice(-1), PAINT.flag)
          .layout(PAINT.wall);
      }),
    starter: firstOf("[7, 11, 13, 17]", "isempty", 12),
    example: written(
      "rounds = 0\n\ndef act(view):\n    global rounds\n    rounds = rounds + 1\n    print(rounds)\n",
      "let rounds = 0;\n\nfunction act(view) {\n  rounds = rounds + 1;\n  print(rounds);\n}\n",
    ),
    bonuses: [{ measure: "moves", atMost: 20 }, ...atMost("isempty", 1)],
  },
  {
    id: "far-sight",
    goal: FOOD,
    limit: 30,
    words: ["go", "isfood"],
    layouts: scatteredApples,
    starter: GRAZE,
    example: written(
      "cell = 9\nprint(cell // 5, cell % 5)\n",
      "const cell = 9;\nprint(Math.floor(cell / 5), cell % 5);\n",
    ),
    bonuses: [{ measure: "moves", atMost: 12 }, ...atMost("isfood", 2)],
  },
];

export const strategy = drafts.map((draft): Draft => ({ ...draft, style: "act" }));
