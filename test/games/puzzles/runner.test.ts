import { describe, expect, test } from "vitest";
import { RUN_FUEL } from "../../../src/engine/puzzles/world-run.ts";
import { solutions } from "../../../src/games/solutions.ts";
import { FUEL_PER_CALCULATION } from "../../../src/programs/runtime.ts";
import { PUZZLE_PROGRAM_BYTES } from "../../../src/sdk/game/puzzles.ts";
import { COSTLY, named, run, setOf } from "../../support/puzzles.ts";

const errorOf = (id, source, language) => run(named(id), source, language).error;

test("each missed bonus costs a star, and a comment or a text is not counted as code", () => {
  const starsOf = (source, language) => run(named("long-road"), source, language).stars;
  expect(starsOf("go(13)\n".repeat(9))).toBe(1);
  expect(starsOf("for i in range(3):\n  go(13); go(13); go(13)")).toBe(2);
  expect(starsOf("# go go go\nprint('go')\nwhile True: go(13)")).toBe(3);
  expect(starsOf("/* go */ while (true) go(13); // go", "javascript")).toBe(3);
});

test.each([
  ["python", "go(13)\nif isempty(13):\n    print('free')\n    go(13)\n\ngo(11)"],
  ["javascript", "go(13);\nif (isempty(13)) {\n  print('free');\n  go(13);\n}\ngo(11);"],
])("a recording has the line of each step in %s", (language, source) => {
  const [{ steps }] = run(named("which-way"), source, language).recordings;
  expect(steps).toMatchObject([
    { line: 1, call: { name: "go", value: 13 }, frame: { round: 1 } },
    { line: 2, call: { name: "isempty", answer: true } },
    { line: 3, printed: "free" },
    { line: 4, frame: { round: 2 } },
    { line: 6, frame: { round: 3 } },
  ]);
});

test.each([
  ["first-steps", "go(13)\ngo(7)", "goal", "failure.wall", 2],
  ["first-steps", "go(13)\ngo(9)", "goal", "failure.no_move", 2],
  ["first-steps", "while True:\n  go(12)", "goal", "failure.starved", 2],
  ["first-steps", "go(13)\nisfood(7)", "run", "failure.not_offered", 2],
  ["first-steps", "go(13)\ngp(13)", "run", "script.misspelt_name", 2],
  ["first-steps", "go(13)\ngo(13", "syntax", "refusal.code_unclosed_bracket", 2],
  ["leap", "go(14)\ngo(10)", "goal", "failure.tired", 2],
  ["how-far", "while isempty(13):\n  pass", "run", "failure.endless", 1],
  ["round-by-round", "", "run", "failure.needs_act", 0],
  ["round-by-round", "def act(view):\n  go(13)\n  go(13)", "run", "script.one_action", 3],
  ["round-by-round", "def act(view):\n  while True: pass", "run", "failure.busy_round", 0],
  ["take-aim", "while True: turn(1)", "goal", "failure.too_many_actions", 1],
  ["take-aim", "while True: fire()", "goal", "failure.shots", 1],
])("%s explains %j", (id, source, kind, code, line) => {
  const error = errorOf(id, source);
  expect(error).toMatchObject({ kind, code });
  if (line > 0) expect(error.line).toBe(line);
});

test("a program cannot get round the puzzle's functions by returning a command", () => {
  const source = 'def act(view):\n  return {"type": "wizard"}';
  expect(errorOf("clean-sweep", source)).toMatchObject({ code: "refusal.wizard_rests" });
});

test("a program that is too large is refused unread", () => {
  const source = `${solutions["first-steps"].python}#${"é".repeat(PUZZLE_PROGRAM_BYTES / 2)}`;
  expect(errorOf("first-steps", source)).toMatchObject({ code: "failure.too_large" });
});

test("a run gives the same result again, whatever ran in between", () => {
  const source = "import random\ndef act(view):\n  go(random.choice([7, 11, 13, 17]))";
  const first = run(named("dress-rehearsal"), source);
  run(named("dress-rehearsal"), source, "python", "another seed");
  expect(run(named("dress-rehearsal"), source)).toEqual(first);
});

test.each(Object.entries(COSTLY))("the fuel bounds a hand-in: %s", (_, [id, language, source]) => {
  const puzzle = named(id);
  let shared;
  const start = (world, random, meter) => {
    shared = meter;
    return puzzle.start(world, random, meter);
  };
  const { recordings } = run({ ...puzzle, start }, source, language);
  const used = (shared.work * FUEL_PER_CALCULATION) / RUN_FUEL;
  expect(used).toBeGreaterThan(0.3);
  expect(used).toBeLessThan(1.01);
  expect(recordings.flatMap(({ steps }) => steps).length).toBeLessThan(1000);
});

describe("a painting", () => {
  const { paintings } = setOf({ game: "beasts" });
  const painting = (rows, energy = 20) => ({
    game: "beasts",
    title: "Mine",
    brief: "",
    rows,
    energy,
  });

  test.each([
    [["S.", "F"], 20, "ragged"],
    [["SxF"], 20, "mark"],
    [["..F"], 20, "start"],
    [["SFF"], 20, "flags"],
    [["S.."], 20, "no_goal"],
    [["S*********"], 20, "meals"],
    [["S##F"], 99, "walled_in"],
    [["S...F"], 8, "energy"],
  ])("%j with %i energy has the fault %s", (rows, energy, fault) => {
    expect(paintings.fault(painting(rows, energy)).code).toBe(`painting.${fault}`);
  });

  test("gives its stars for the best straight route and for the best of all", () => {
    const painted = painting(["S.*", "..F"]);
    expect(paintings.fault(painted)).toBeNull();
    const starsOf = (made, ...moves) =>
      run(paintings.puzzle(made, "own"), moves.map((move) => `go(${move})`).join("\n")).stars;
    expect(starsOf(painted, 13, 13, 17)).toBe(3);
    expect(starsOf(painted, 17, 13, 13)).toBe(0);
    const open = painting(["S..", "..F"]);
    expect([
      starsOf(open, 12, 13, 13, 17),
      starsOf(open, 13, 13, 17),
      starsOf(open, 13, 18),
    ]).toEqual([1, 2, 3]);
  });
});
