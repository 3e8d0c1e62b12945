import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { solutions } from "../../src/games/solutions.ts";
import { puzzles } from "../support/puzzles.ts";

const folder = mkdtempSync(join(tmpdir(), "matchstick-puzzle-"));
afterAll(() => rmSync(folder, { recursive: true }));

function cli(...words) {
  return spawnSync(process.execPath, ["dist/cli.js", "puzzle", ...words], { encoding: "utf8" });
}

function saved(name, source) {
  writeFileSync(join(folder, name), source);
  return join(folder, name);
}

function run(id, name, source) {
  const { status, stdout } = cli("run", id, saved(name, source), "--json");
  return { status, ...JSON.parse(stdout) };
}

test("list names the puzzles in teaching order", () => {
  const listed = JSON.parse(cli("list", "--json").stdout);
  expect(listed.map(({ id }) => id)).toEqual(puzzles.map(({ id }) => id));
  expect(listed[0]).toEqual({
    id: "first-steps",
    game: "beasts",
    unit: "sequence",
    title: "First steps",
  });
});

test("run counts stars in both languages, also for a file saved on Windows", () => {
  const windows = `\uFEFF${solutions.orchard.python.replaceAll("\n", "\r\n")}`;
  expect(run("orchard", "mine.PY", windows)).toEqual({ status: 0, solved: true, stars: 3 });
  expect(run("long-road", "mine.js", "go(13);".repeat(9))).toEqual({
    status: 0,
    solved: true,
    stars: 1,
  });
});

test("run says what went wrong, and fails only if the file is no program", () => {
  expect(run("first-steps", "wall.py", "go(13)\ngo(7)")).toEqual({
    status: 0,
    solved: false,
    stars: 0,
    error: { code: "failure.wall", message: "Your beast ran into a wall.", line: 2, world: 1 },
  });
  expect(run("first-steps", "typo.py", "go(13")).toMatchObject({
    status: 1,
    solved: false,
    error: { line: 1 },
  });
  expect(run("first-steps", "mine.txt", "go(13)").error.message).toContain("must end in .py");
  expect(run("nowhere", "mine.py", "").error.message).toContain("matchstick puzzle list");
});

test("a puzzle can be read, started and tried in the terminal", () => {
  const shown = cli("show", "first-steps", "--hints", "1").stdout;
  for (const part of ["Goal: Reach the flag.", "S . . F .", "Hint 1: Count"])
    expect(shown).toContain(part);
  expect(shown).not.toContain("Hint 2");
  const file = saved(
    "starter.js",
    cli("starter", "find-the-bug", "--language", "javascript").stdout,
  );
  expect(cli("run", "find-the-bug", file).stdout).toContain(
    "Not solved. Line 4: A stronger beast ate yours.",
  );
});
