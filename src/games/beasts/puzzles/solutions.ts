// A solution for three stars to each of Beast Arena's puzzles. Only the server and the tests may import this.
import type { Snippet } from "../../../sdk/game/puzzles.ts";
import {
  ask,
  assign,
  calculate,
  choose,
  compare,
  declare,
  increase,
  or,
  repeat,
  repeatWhile,
  type Statement,
  snippet,
  variable,
  when,
  written,
} from "../../../sdk/game/snippets.ts";
import { go } from "./puzzle.ts";
import { DOWN, LEFT, RIGHT, UP } from "./world.ts";

const [way, count, side] = [variable("way"), variable("count"), variable("side")];

function path(...moves: number[]): Snippet {
  return snippet(...moves.map(go));
}

function slide(towards: Parameters<typeof ask>[1]): Statement {
  return repeatWhile(ask("isempty", towards), go(towards));
}

function countApples(name: string): Statement[] {
  return [declare(name, 0), repeatWhile(ask("isfood", RIGHT), go(RIGHT), increase(name, 1))];
}

const SLIDE = {
  python: "def slide(way):\n    while isempty(way):\n        go(way)\n",
  javascript: "function slide(way) {\n  while (isempty(way)) {\n    go(way);\n  }\n}\n",
};

function sniff(cells: string): Snippet {
  return written(
    `def sniff():\n    for cell in ${cells}:\n        if isfood(cell):\n            return cell\n    return 12\n`,
    `function sniff() {\n  for (const cell of ${cells}) {\n    if (isfood(cell)) return cell;\n  }\n  return 12;\n}\n`,
  );
}

/** Puts a function's definition above a program. */
function below(definition: Snippet, python: string, javascript: string): Snippet {
  return written(definition.python + python, definition.javascript + javascript);
}

export const solutions: Record<string, Snippet> = {
  "first-steps": path(13, 13, 13),
  "round-the-bend": path(13, 13, 7, 7, 13, 13),
  "apple-picking": path(11, 11, 13, 13, 13, 17, 17),
  "find-the-bug": path(13, 7, 13, 13, 17, 13),
  "cut-the-corner": path(8, 8, 8, 13),
  leap: path(14, 18, 16, 12, 10),

  "long-road": snippet(repeat(9, go(RIGHT))),
  staircase: snippet(repeat(5, go(RIGHT), go(UP))),
  "round-the-block": snippet(
    repeat(6, go(RIGHT)),
    repeat(4, go(DOWN)),
    repeat(6, go(LEFT)),
    repeat(3, go(UP)),
  ),
  "inside-or-out": snippet(go(DOWN), repeat(9, go(RIGHT)), go(UP)),
  "giant-steps": snippet(repeat(3, repeat(3, go(RIGHT)), repeat(3, go(UP)))),

  "which-way": snippet(
    go(RIGHT),
    go(RIGHT),
    when(ask("isempty", UP), go(UP)),
    when(ask("isempty", DOWN), go(DOWN)),
  ),
  "apple-alley": snippet(repeat(9, go(RIGHT), when(ask("isfood", UP), go(UP), go(DOWN)))),
  "winding-path": snippet(repeat(12, choose([[ask("isempty", RIGHT), go(RIGHT)]], go(DOWN)))),
  "how-far": snippet(slide(RIGHT), slide(UP), go(LEFT)),
  orchard: snippet(
    repeat(
      19,
      choose(
        [
          [ask("isfood", UP), go(UP)],
          [ask("isfood", DOWN), go(DOWN)],
        ],
        go(RIGHT),
      ),
    ),
  ),
  "mixed-menu": snippet(
    repeat(9, go(RIGHT), when(or(ask("isfood", DOWN), ask("isweaker", DOWN)), go(DOWN), go(UP))),
  ),

  signpost: snippet(
    declare("way", DOWN),
    when(ask("isfood", UP), assign("way", UP)),
    repeat(6, go(RIGHT)),
    repeat(2, go(way)),
  ),
  "fuel-gauge": snippet(repeatWhile(compare(ask("energy"), ">", 10), go(RIGHT)), go(UP)),
  "count-the-apples": snippet(...countApples("count"), repeat(count, go(UP)), go(RIGHT)),
  "to-and-fro": snippet(
    declare("way", RIGHT),
    repeat(4, slide(way), repeat(2, go(DOWN)), assign("way", calculate(24, "-", way))),
  ),
  "snail-shell": snippet(
    ...countApples("side"),
    repeatWhile(
      compare(side, ">", 0),
      ...[DOWN, LEFT, UP, RIGHT].flatMap((move) => [increase("side", -1), repeat(side, go(move))]),
    ),
  ),

  "new-tricks": written(
    `
def fetch():
    go(17)
    go(17)
    go(7)
    go(7)

def dodge():
    go(8)
    go(18)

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

function dodge() {
  go(8);
  go(18);
}

for (let i = 0; i < 11; i++) {
  if (isstronger(13)) dodge();
  else if (isfood(17)) fetch();
  else go(13);
}
`,
  ),
  slide: below(
    SLIDE,
    "\nslide(13)\nslide(17)\nslide(13)\nslide(7)\nslide(13)\n",
    "\nslide(13);\nslide(17);\nslide(13);\nslide(7);\nslide(13);\n",
  ),
  "treasure-map": below(
    SLIDE,
    "\nfor way in [13, 17, 11, 17, 13, 7, 13, 17]:\n    slide(way)\n",
    "\nfor (const way of [13, 17, 11, 17, 13, 7, 13, 17]) {\n  slide(way);\n}\n",
  ),
  "good-nose": below(
    sniff("[6, 7, 8, 11, 13, 16, 17, 18]"),
    "\nfor i in range(12):\n    go(sniff())\n",
    "\nfor (let i = 0; i < 12; i++) {\n  go(sniff());\n}\n",
  ),
  "way-home": below(
    sniff("[7, 11, 13, 17]"),
    `
steps = []
for i in range(10):
    way = sniff()
    go(way)
    steps.append(way)
for i in range(10):
    go(24 - steps.pop())
go(11)
`,
    `
const steps = [];
for (let i = 0; i < 10; i++) {
  const way = sniff();
  go(way);
  steps.push(way);
}
for (let i = 0; i < 10; i++) {
  go(24 - steps.pop());
}
go(11);
`,
  ),
  "round-by-round": written(
    `
def act(view):
    if isfood(7):
        go(7)
    elif isfood(17):
        go(17)
    else:
        go(13)
`,
    `
function act(view) {
  if (isfood(7)) go(7);
  else if (isfood(17)) go(17);
  else go(13);
}
`,
  ),

  "look-both-ways": written(
    `
def act(view):
    if isstronger(8) or isstronger(13) or isstronger(18):
        go(12)
    else:
        go(13)
`,
    `
function act(view) {
  if (isstronger(8) || isstronger(13) || isstronger(18)) go(12);
  else go(13);
}
`,
  ),
  bait: written(
    `
def act(view):
    if isfood(8) and not isstronger(3):
        go(8)
    elif isempty(13):
        go(13)
    else:
        go(18)
`,
    `
function act(view) {
  if (isfood(8) && !isstronger(3)) go(8);
  else if (isempty(13)) go(13);
  else go(18);
}
`,
  ),
  "no-turning-back": written(
    `
back = 12

def act(view):
    global back
    for cell in [7, 11, 13, 17]:
        if isempty(cell) and cell != back:
            back = 24 - cell
            go(cell)
            return
`,
    `
let back = 12;

function act(view) {
  for (const cell of [7, 11, 13, 17]) {
    if (isempty(cell) && cell !== back) {
      back = 24 - cell;
      go(cell);
      return;
    }
  }
}
`,
  ),
  "best-bite": written(
    `
def score(cell):
    if isweaker(cell):
        return 10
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
  if (isweaker(cell)) return 10;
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
  "far-sight": written(
    `
def act(view):
    for cell in range(25):
        if isfood(cell):
            row = cell // 5
            if row < 2:
                go(8)
            elif row > 2:
                go(18)
            else:
                go(13)
            return
`,
    `
function act(view) {
  for (let cell = 0; cell < 25; cell++) {
    if (isfood(cell)) {
      const row = Math.floor(cell / 5);
      if (row < 2) go(8);
      else if (row > 2) go(18);
      else go(13);
      return;
    }
  }
}
`,
  ),
  "dress-rehearsal": written(
    `
def score(cell, sight):
    points = 0
    if sight[cell] == "<":
        points = 20
    if sight[cell] == "*":
        points = 10
    for step in [-6, -5, -4, -1, 0, 1, 4, 5, 6]:
        if sight[cell + step] == ">":
            points = points - 100
        if sight[cell + step] == "*":
            points = points + 1
    return points

def act(view):
    sight = view["beast"]["sight"]
    best = 13
    for cell in [17, 7, 11, 18, 8, 16, 6]:
        if score(cell, sight) > score(best, sight):
            best = cell
    go(best)
`,
    `
function score(cell, sight) {
  let points = 0;
  if (sight[cell] === "<") points = 20;
  if (sight[cell] === "*") points = 10;
  for (const step of [-6, -5, -4, -1, 0, 1, 4, 5, 6]) {
    if (sight[cell + step] === ">") points = points - 100;
    if (sight[cell + step] === "*") points = points + 1;
  }
  return points;
}

function act(view) {
  const sight = view.beast.sight;
  let best = 13;
  for (const cell of [17, 7, 11, 18, 8, 16, 6]) {
    if (score(cell, sight) > score(best, sight)) best = cell;
  }
  go(best);
}
`,
  ),
};
