import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { contender, simulate } from "../../../src/cli/simulation.ts";
import { LocalMatch } from "../../../src/engine/local-match.ts";
import { isFullyProgrammed, lastError } from "../../../src/engine/match/runner/programs.ts";
import { beasts } from "../../../src/games/beasts/index.ts";
import { commandFor } from "../../../src/games/beasts/rules/moves.ts";
import { languageOfFile } from "../../../src/programs/file-names.ts";
import { runtimeFor } from "../../../src/programs/runtimes.ts";
import { ALL_SEEING, seated } from "../../../src/sdk/game/viewers.ts";
import { cell, position } from "./fixture.ts";

const example = (name) => readFileSync(`examples/beasts/${name}`, "utf8");

function answersOf(program, rounds) {
  const match = position([[4, 3, 90]], { program });
  return Array.from({ length: rounds }, () => match.step() && match.own().last.answer);
}

describe("a script", () => {
  test("resumes after its action, and restarts with its variables", () => {
    expect(answersOf("go 7; hide; go 13;", 4)).toEqual([7, "?", 13, 7]);
    expect(answersOf("if round == 1: n := 10; n := n + 1; go n;", 3)).toEqual([11, 12, 13]);
  });

  test("can test what the beast sees", () => {
    const words =
      "isfood 8,isempty 7,isweaker 13,isstronger 11,isequal 13,ishidden 11,isempty 12,energy,round,cansprint,self";
    const program = `${words
      .split(",")
      .map((word) => `print ${word};`)
      .join(" ")} go 2;`;
    const match = position(
      [
        [4, 4, 30],
        [5, 4, 29],
        [3, 4, 31],
      ],
      { program, food: [cell(5, 3)] },
    );
    match.step();
    expect(match.author().printed[1].split("\n").join()).toBe(
      "true,true,true,true,false,false,false,30,1,true,a",
    );
    match.step();
    expect(match.author().printed[2]).toMatch(/25\n2\nfalse\na$/);

    const hidden = position(
      [
        [4, 4, 30],
        [5, 4, 30],
        [3, 4, 9],
      ],
      { program: "print isequal 13; print ishidden 11; go 12;" },
    );
    hidden.round(null, 12, "?");
    hidden.step();
    expect(hidden.author().printed).toEqual({ 1: "true\nfalse", 2: "true\ntrue" });
  });

  test.each([
    ["while true: x := 1;", "too_long", null],
    [
      "def again: invoke again; invoke again;",
      "too_many_calls",
      "Line 1: Procedures were invoked more than 200 deep.",
    ],
    ["\ngo 25;", "no_index", "Line 2: “go” needs a whole number from 0 to 24, but got 25."],
    [
      "if isfood 1.5: hide;",
      "no_index",
      "Line 1: “isfood” needs a whole number from 0 to 24, but got 1.5.",
    ],
    ["go true;", "wrong_type", "Line 1: “go” needs a number, but got true or false."],
  ])("%j costs its own round, and its author can read why", (program, code, error) => {
    const match = position([[4, 3, 30]], { program });
    match.round(null, 13);
    expect([match.own().energy, match.own(1).last.action, match.author().note.code]).toEqual([
      29,
      "step",
      code,
    ]);
    expect(lastError(match.current, 0)).toBe(error);
  });

  test("keeps its last 200 printed values, for its author alone", () => {
    const program =
      "if round == 1: n := 0; k := 0; while k < 90: { k := k + 1; n := n + 1; print n; } hide;";
    const match = position([[4, 3, 30]], { program });
    for (let round = 0; round < 4; round++) match.step();
    const kept = Object.values(match.author().printed).join("\n").split("\n");
    expect(kept).toEqual(Array.from({ length: 200 }, (_, index) => String(161 + index)));
    for (const viewer of [ALL_SEEING, { seat: 0, omniscient: true, owner: false }])
      expect(match.view(viewer).author).toBeNull();
  });

  test("draws random numbers from its own stream, which changes nothing in the world", () => {
    const [rolling, plain] = ["print random; go 12;", "go 12;"].map((program) => {
      const match = new LocalMatch(beasts, {}, [{ program }, {}, {}], "dice");
      for (let round = 0; round < 5; round++) match.step();
      return match;
    });
    expect(rolling.view(ALL_SEEING)).toEqual(plain.view(ALL_SEEING));
    expect(new Set(Object.values(rolling.view(seated(0)).author.printed)).size).toBe(5);
  });

  test("can take over and hand back in mid-match", () => {
    const match = position([[4, 3, 30]]);
    expect(match.apply(0, { type: "program", source: "go" }).refused).toBe("script_expected");
    match.apply(0, { type: "program", source: "hide;" });
    expect(match.apply(0, commandFor(1, 7)).refused).toBe("programmed");
    expect(isFullyProgrammed(match.current, 0)).toBe(true);
    match.apply(0, { type: "program", source: null });
    match.round(7);
    expect(match.own().last.answer).toBe(7);
  });
});

describe("the examples score in Try it what docs/first-beast.md says", () => {
  function winsOf(name) {
    const program = { program: example(name), language: languageOfFile(name) };
    const seats = [program, ...Array(3).fill({ bot: beasts.bots.easy })];
    let wins = 0;
    for (let number = 1; number <= 20; number++) {
      const match = new LocalMatch(beasts, {}, seats, `trial ${number}`);
      wins += Number(match.playOut().ranks[0] === 1);
      expect(lastError(match.current, 0)).toBeNull();
    }
    return wins;
  }

  test.each(["nibbler.py", "grazer.py", "hunter.py", "forager.py"])("%s", (name) => {
    const row = readFileSync("docs/first-beast.md", "utf8")
      .split("\n")
      .find((line) => line.includes(`[${name}]`));
    expect(Number(row.split("|")[3])).toBe(winsOf(name));
  });

  test("every program in the guides can be read, and the guide's last is the hunter", () => {
    const programsOf = (page) => [
      ...readFileSync(`docs/${page}.md`, "utf8").matchAll(/```(script|python)\n(.*?)```/gs),
    ];
    for (const [, language, source] of ["first-beast", "script"].flatMap(programsOf))
      expect(runtimeFor(language).check(source, beasts.programs.words), source).toBeNull();
    expect(programsOf("first-beast").at(-1)[2]).toBe(example("hunter.py"));
  });
});

test("one hard bot wins at least 60 of 100 matches against three easy ones", () => {
  const bots = ["hard", "easy", "easy", "easy"].map((difficulty) => contender(beasts, difficulty));
  expect(
    simulate(beasts, bots, { games: 100, seed: "test", options: {} }).wins[0],
  ).toBeGreaterThanOrEqual(60);
});
