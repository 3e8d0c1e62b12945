// Plants forbidden imports in a copy of the source, and checks that the linter rejects each of them.
import { spawnSync } from "node:child_process";
import { cpSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, relative } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";

const CYCLE = "lint/suspicious/noImportCycles";
const DIRECTION = "lint/style/noRestrictedImports";
const GAME = "plugin";

const FORMS = {
  static: (path) => `import "${path}";`,
  dynamic: (path) => `export const load = () => import("${path}");`,
  type: (path) => `import type * as other from "${path}";\nexport type Other = typeof other;`,
};

/** Each row is the planted file, how it imports, what it imports, and the rule that rejects it. */
const PLANTED = [
  ["engine/a.ts", "static", "engine/b.ts", CYCLE],
  ["engine/b.ts", "static", "engine/a.ts", CYCLE],
  ["client/base/a.ts", "dynamic", "client/base/b.ts", CYCLE],
  ["client/base/b.ts", "type", "client/base/a.ts", CYCLE],
  ["sdk/game/a.ts", "static", "sdk/board/contract.ts", DIRECTION],
  ["sdk/board/a.ts", "static", "client/base/navigation.ts", DIRECTION],
  ["sdk/board/ui/a.ts", "static", "programs/script/parse.ts", DIRECTION],
  ["programs/a.ts", "static", "engine/protocol.ts", DIRECTION],
  ["engine/c.ts", "static", "games/index.ts", DIRECTION],
  ["engine/d.ts", "static", "programs/script/index.ts", DIRECTION],
  ["engine/e.ts", "static", "programs/runtimes.ts", null],
  ["server/a.ts", "static", "games/realms/index.ts", DIRECTION],
  ["cli/a.ts", "static", "games/realms/board/index.ts", DIRECTION],
  ["client/base/c.ts", "type", "client/features/match/session.ts", DIRECTION],
  ["client/base/games/a.ts", "static", "games/realms/index.ts", DIRECTION],
  ["client/features/match/a.ts", "dynamic", "client/app/App.tsx", DIRECTION],
  ["client/features/replay/a.ts", "static", "client/features/match/session.ts", DIRECTION],
  ["client/features/match/b.ts", "static", "client/features/replay/Scrubber.tsx", null],
  ["games/realms/rules/a.ts", "static", "games/realms/board/index.ts", DIRECTION],
  ["games/realms/rules/b.ts", "static", "sdk/board/contract.ts", DIRECTION],
  ["games/realms/rules/c.ts", "static", "engine/protocol.ts", GAME],
  ["games/realms/a.ts", "static", "games/worms/index.ts", GAME],
  ["games/realms/board/a.ts", "dynamic", "client/base/navigation.ts", GAME],
  ["games/realms/board/campaign/a.ts", "type", "games/worms/index.ts", GAME],
  ["games/realms/board/campaign/b.ts", "static", "sdk/board/contract.ts", null],
];

const copy = mkdtempSync(join(tmpdir(), "matchstick-imports-"));
let diagnostics;

beforeAll(() => {
  for (const path of ["src", "scripts", "biome.json", ".gitignore"])
    cpSync(path, join(copy, path), { recursive: true });
  for (const [file, form, target] of PLANTED) {
    const path = relative(dirname(file), target).replace(/^(?!\.)/, "./");
    writeFileSync(join(copy, "src", file), FORMS[form](path));
  }
  const files = PLANTED.map(([file]) => `src/${file}`);
  const flags = ["--reporter=json", "--max-diagnostics=none"];
  const { stdout } = spawnSync("biome", ["lint", ...flags, ...files], {
    cwd: copy,
    encoding: "utf8",
  });
  ({ diagnostics } = JSON.parse(stdout));
});
afterAll(() => rmSync(copy, { recursive: true, force: true }));

test.each(PLANTED)("%s with a %s import of %s breaks the rule %s", (file, _form, _target, rule) => {
  const found = diagnostics.filter(({ location }) => location.path.endsWith(`src/${file}`));
  expect(found.map(({ category, severity }) => [category, severity])).toEqual(
    rule ? [[rule, "error"]] : [],
  );
});
