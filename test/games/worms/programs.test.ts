import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { runScript } from "../../../src/cli/run-script.ts";
import { LocalMatch } from "../../../src/engine/local-match.ts";
import { awaitedSeats } from "../../../src/engine/match/runner/controllers.ts";
import { isFullyProgrammed, lastError } from "../../../src/engine/match/runner/programs.ts";
import { worms } from "../../../src/games/worms/index.ts";
import { words } from "../../../src/games/worms/rules/programs/words.ts";
import { gameWords } from "../../../src/programs/script/words.ts";
import { ALL_SEEING, seated } from "../../../src/sdk/game/viewers.ts";
import { BOX } from "./fixture.ts";

const wormAt = (x, name, team) => ({ x, y: 1.3, radius: 0.3, heading: 0, hp: 100, name, team });
const scene = {
  map: BOX,
  worms: [wormAt(4, "Me", "us"), wormAt(6, "Foe"), wormAt(2, "Pal", "us"), wormAt(8, "Far")],
  food: [{ x: 4, y: 8.8 }],
};
const play = (source, turns = 1) => runScript({ source }, scene, turns, "programs");

test.each([
  ["print getx self; print gety self; print getradius self; print getdir self;", [4, 1.3, 0.3, 0]],
  ["turn 1; print gethp self; print getap self; print getmaxap self;", [100, 110, 120]],
  [
    "print searchobj 0; print searchobj 3.14; print searchobj 1.57; print searchobj 1;",
    ["Foe", "Pal", "food 5", null],
  ],
  ["print distance searchobj 0; print getx searchobj 0 - 1;", [1.4, 5]],
  [
    "print sameteam searchobj 0; print sameteam searchobj 3.14; print sameteam null;",
    [false, true, false],
  ],
  [
    "print isworm self; print isworm 1; print isfood searchobj 1.57; print isprojectile null;",
    [true, false, true, false],
  ],
  [
    "turn -1.57; fire; shot := searchobj 0; print isprojectile shot; print gethp shot > 0;",
    [true, true],
  ],
  ["me := self; move; print getx me; turnToNearest := 1; energy := 2;", [4.3]],
])("%s", (source, prints) => {
  expect(play(source)).toMatchObject({ prints, outcome: "completed" });
});

test.each([
  ["print getx null;", "“getx” needs an object, but got null."],
  ["print distance 3;", "“distance” needs an object, but got a number."],
  ["print getap searchobj 1.57;", "“getap” needs a worm, but got food."],
  ["print gethp searchobj 1.57;", "“gethp” needs a worm or a projectile, but got food."],
  ["print sameteam true;", "“sameteam” needs a worm, but got true or false."],
  [
    "turn -6.3;",
    "A turn must be less than a full circle, 2π, either way. Angles are in radians: 45° is 0.79.",
  ],
])("%s is an error", (source, text) => {
  expect(play(source)).toMatchObject({
    outcome: "error",
    error: { line: 1, message: `Line 1: ${text}` },
  });
});

test("an action that costs too many AP waits for the next turn", () => {
  const source =
    "def spin while n < 3 { print getap self; turn 5; n := n + 1; } n := 0; invoke spin; print gethp self;";
  expect(play(source)).toMatchObject({ outcome: "suspended", prints: [120, 72, 24] });
  expect(play(source, 2)).toMatchObject({ outcome: "completed", prints: [120, 72, 24, 110] });
});

test("at 0 AP statements run, and even a free action waits", () => {
  expect(play("turn 1.5; jump; print getap self; eat; print 1;")).toMatchObject({
    outcome: "suspended",
    prints: [0],
  });
});

test("a refused action is noted, and the program goes on", () => {
  expect(play("turn -1.57;\njump;\nmove;\nturn 3; jump; print getap self;")).toMatchObject({
    notes: ["Line 2: A worm cannot jump downwards. Aim higher.", "Line 3: The way is blocked."],
    prints: [0],
  });
});

test("a variable that holds a dead worm keeps its position, with no HP", () => {
  const duel = { map: BOX, worms: [wormAt(4), { ...wormAt(4.6), hp: 1 }] };
  const source = "foe := searchobj 0; fire; print gethp foe; print getx foe; move;";
  expect(runScript({ source }, duel, 1, "gone")).toMatchObject({
    outcome: "completed",
    prints: [0, 4.6],
  });
});

test("a team can mix a person's worms with programmed ones, and only the author sees the program", () => {
  const match = new LocalMatch(worms, { scene }, [{}, {}, {}], "mixed");
  const give = (worm, source) => match.apply(0, { type: "program", worm, source });
  expect(give(2, "fire;")).toEqual({ refused: "not_your_worm" });
  expect(give(1, "fire")).toMatchObject({ refused: "script_expected" });
  give(1, "print 4711;\nprint secret;");
  expect([awaitedSeats(match.current), isFullyProgrammed(match.current, 0)]).toEqual([[], false]);
  match.step();
  expect(lastError(match.current, 0)).toBe("Line 2: The variable “secret” has no value yet.");
  expect(JSON.stringify(match.view(seated(0)))).toMatch(/"value":4711/);
  for (const viewer of [seated(1), ALL_SEEING, { seat: 0, omniscient: true, owner: false }])
    expect(JSON.stringify(match.view(viewer))).not.toMatch(/4711|secret/);
  for (const seat of [1, 2]) match.apply(seat, { type: "endTurn" });
  give(1, null);
  expect(match.view(seated(0)).me.programs).toEqual({});
});

test.each(["gunner", "hunter", "veteran"])("the example %s does harm, without an error", (name) => {
  const program = readFileSync(`examples/worms/${name}.txt`, "utf8");
  const match = new LocalMatch(
    worms,
    { landscape: "cavern", rounds: 8 },
    [{ program }, { program: "" }],
    "example",
  );
  const events = [];
  while (!match.result) events.push(...match.step());
  expect(lastError(match.current, 0)).toBeNull();
  expect(events.some(({ cause, worm }) => cause === "shot" && worm % 2 === 0)).toBe(true);
});

test("searches count by the objects that they look at, and a sweep of the circle is not held up", () => {
  const crowded = {
    ...scene,
    food: Array.from({ length: 200 }, (_, n) => ({ x: 1.5 + n * 0.03, y: 8.8 })),
  };
  const notesOf = (source) => runScript({ source }, crowded, 1, "work").notes.join();
  expect(notesOf(`while true x := true${" == searchobj 0".repeat(1400)};`)).toContain(
    "very many searches",
  );
  expect(notesOf("a := 0; while a < 6.28 { x := searchobj a; a := a + 0.02; }")).toBe("");
});

test("a thousand variables that hold a worm are stored in less than twice their program", () => {
  const program = `${Array.from({ length: 1000 }, (_, n) => `v${n} := self;`).join("")} while true {}`;
  const match = new LocalMatch(worms, { scene }, [{ program }, {}, {}], "variables");
  match.step();
  const { memory } = match.current.state.programs[0].byPiece[1];
  expect([
    Object.keys(memory.holders).length,
    JSON.stringify(memory).length < 2 * program.length,
  ]).toEqual([1000, true]);
});

test("every word is explained", () => {
  expect(gameWords(words).filter((word) => !worms.messages[`word.${word}`])).toEqual([]);
});
