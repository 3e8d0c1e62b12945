import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { COURSE, MOON, TRIBE } from "../games/village/economies.ts";

const folder = mkdtempSync(join(tmpdir(), "matchstick-"));
const file = join(folder, "economy.txt");
afterAll(() => rmSync(folder, { recursive: true }));

function check(text, ...flags) {
  writeFileSync(file, text);
  return spawnSync(process.execPath, ["dist/cli.js", "check", file, ...flags], {
    encoding: "utf8",
  });
}

test("warnings leave an economy playable", () => {
  const { status, stdout } = check(`\ufeff${COURSE}`, "--json");
  const { warnings, ...rest } = JSON.parse(stdout);
  expect(status).toBe(0);
  expect(rest).toEqual({
    ok: true,
    resources: ["nourriture", "bois", "pierre", "or", "fer"],
    units: ["chateau", "ouvrier", "ferme", "scierie", "carriere", "mine_or"],
    errors: [],
  });
  expect(warnings).toHaveLength(4);
  expect(warnings).toContainEqual({ line: 15, message: "Nothing produces “carriere”." });
});

test("an error gives its line and cause, and exit status 1", () => {
  expect(check(MOON.replace("cost=ice.10", "cost=ise.10"))).toMatchObject({
    status: 1,
    stdout: `${file}:5: error: Unknown resource “ise”. Did you mean “ice”?\n`,
  });
});

test("ages, upgrades and models are checked too", () => {
  expect(check(TRIBE).stdout).toContain("Ready to play.");
  expect(check(TRIBE.replace("model=catapult", "model=katapult"))).toMatchObject({
    status: 1,
    stdout: `${file}:14: error: Unknown model “katapult”. Did you mean “catapult”?\n`,
  });
});

test("a file in another encoding is named as such", () => {
  const { status, stdout } = check(Buffer.from(`\ufeff${MOON}`, "utf16le"));
  expect([status, stdout]).toEqual([1, expect.stringContaining("Save it again as plain text")]);
});

test("a file that cannot be opened still gives one JSON value", () => {
  const { status, stdout } = spawnSync(process.execPath, [
    "dist/cli.js",
    "check",
    join(folder, "none"),
    "--json",
  ]);
  expect([status, JSON.parse(stdout).error.message]).toEqual([
    1,
    expect.stringContaining("no such file"),
  ]);
});
