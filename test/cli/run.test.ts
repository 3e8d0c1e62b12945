import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";

const folder = mkdtempSync(join(tmpdir(), "matchstick-run-"));
afterAll(() => rmSync(folder, { recursive: true }));

function cli(...words) {
  const { status, stdout } = spawnSync(process.execPath, ["dist/cli.js", ...words, "--json"]);
  return { status, ...JSON.parse(stdout) };
}

function run(source, ...flags) {
  const file = join(folder, "program.txt");
  writeFileSync(file, source);
  return cli("run", "worms", file, "--scene", "examples/worms/ledge.json", ...flags);
}

test("run reports prints and the outcome, also for a file saved on Windows", () => {
  const source = "\uFEFFprint getx self;\r\nturn 6; turn 6; turn 6;\r\nprint self;";
  expect(run(source)).toMatchObject({ status: 0, outcome: "suspended", prints: [2] });
  expect(run(source, "--turns", "2")).toMatchObject({ outcome: "completed", prints: [2, "Pip"] });
});

test("run names the line of an error, and fails only if the text is no program", () => {
  expect(run("print 1;\nprint x;")).toMatchObject({
    status: 0,
    outcome: "error",
    prints: [1],
    error: { line: 2 },
  });
  expect(run("move;\ndouble x;")).toMatchObject({
    status: 1,
    outcome: "error",
    error: { line: 2, column: 1 },
  });
});

test("simulate takes script files as bots", () => {
  const idle = join(folder, "idle.txt");
  writeFileSync(idle, "");
  const bots = `examples/worms/veteran.txt,${idle}`;
  expect(cli("simulate", "worms", "--bots", bots, "--games", "2").wins).toEqual([2, 0]);
});
