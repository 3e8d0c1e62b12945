// Breaks keys and parameters in a copy of the source, and checks that the type checker reports each of them.
import { spawnSync } from "node:child_process";
import { cpSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";

/** Each row names a mistake, the file in which it is made, the edit, and the file that must then fail. */
const MISTAKES = [
  [
    "a renamed key of the site",
    "client/base/text/en/shell.ts",
    ['"site.credits"', '"site.thanks"'],
    "client/app/CreditsPage.tsx",
  ],
  [
    "a dropped parameter of the site",
    "client/app/HomePage.tsx",
    ['"home.seats", game.seats', '"home.seats"'],
    "client/app/HomePage.tsx",
  ],
  [
    "a renamed key that a board builds from a union",
    "games/realms/text/en.ts",
    ['"direction.west"', '"direction.left"'],
    "games/realms/board/panels/Warning.tsx",
  ],
  [
    "a dropped parameter in a board",
    "games/worms/board/panels/Panel.tsx",
    [", rounds: view.rounds", ""],
    "games/worms/board/panels/Panel.tsx",
  ],
  [
    "a renamed refusal",
    "games/beasts/text/en.ts",
    ['"refusal.dead"', '"refusal.gone"'],
    "games/beasts/rules/commands.ts",
  ],
  [
    "a refusal without its parameter",
    "games/worms/rules/setup.ts",
    ["params: { room, needed }", "params: { room }"],
    "games/worms/rules/setup.ts",
  ],
  [
    "a problem without its parameter",
    "engine/problems.ts",
    ["The request is not valid. {detail}", "{reason}"],
    "engine/validate.ts",
  ],
];

const copy = mkdtempSync(join(tmpdir(), "matchstick-text-types-"));
let failing;

beforeAll(() => {
  for (const path of ["src", "package.json", "tsconfig.json", "tsconfig.base.json"])
    cpSync(path, join(copy, path), { recursive: true });
  symlinkSync(resolve("node_modules"), join(copy, "node_modules"));
  for (const [, file, [from, to]] of MISTAKES) {
    const path = join(copy, "src", file);
    writeFileSync(path, readFileSync(path, "utf8").replace(from, to));
  }

  const { stdout } = spawnSync("tsc", ["--build", "--pretty", "false"], {
    cwd: copy,
    encoding: "utf8",
  });
  failing = Array.from(stdout.matchAll(/^src\/(\S+)\(\d+,\d+\): error/gm), ([, file]) => file);
});
afterAll(() => rmSync(copy, { recursive: true, force: true }));

test.each(MISTAKES)("%s is a type error", (_mistake, _file, _edit, reported) => {
  expect(failing).toContain(reported);
});

test("a file without a mistake passes", () => {
  expect(failing.filter((file) => /^(sdk|games\/epochs|games\/village)\//.test(file))).toEqual([]);
});
