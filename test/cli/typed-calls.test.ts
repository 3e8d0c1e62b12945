// The client's calls derive from the server's table of routes, so a rename there must not compile here.
import { spawnSync } from "node:child_process";
import {
  cpSync,
  mkdtempSync,
  readFileSync,
  realpathSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";

/** Each row has a file of src/engine/api, a text in it, its replacement, and the client's file that must fail. */
const RENAMES = [
  // These are a reply's field, a required and an optional field of a request, and a query parameter.
  ["routes/classes.ts", "teacherToken: z", "ownerToken: z", "create-class.ts"],
  ["routes/seats.ts", "{ keep: z", "{ retain: z", "Prompts.tsx"],
  ["routes/classes.ts", "locked: z", "closed: z", "Pupils.tsx"],
  ["routes/profiles.ts", "{ revision: z.coerce", "{ since: z.coerce", "sync.ts"],
  // These are a route, a socket's route and a path parameter.
  ["routes/matches.ts", "{id}/undo", "{id}/takeback", "Play.tsx"],
  ["routes/site.ts", "check/socket", "check/websocket", "probes.ts"],
  ["routes/site.ts", "{game}/messages", "{name}/messages", "site.ts"],
];

test("renaming a field or a route on the server is a compile error in the client", () => {
  const copy = mkdtempSync(join(tmpdir(), "matchstick-types-"));
  onTestFinished(() => rmSync(copy, { recursive: true }));
  for (const name of ["src", "package.json", "tsconfig.base.json"])
    cpSync(name, join(copy, name), { recursive: true });
  symlinkSync(realpathSync("node_modules"), join(copy, "node_modules"));
  for (const [name, before, after] of RENAMES) {
    const file = join(copy, "src/engine/api", name);
    const source = readFileSync(file, "utf8");
    expect(source).toContain(before);
    writeFileSync(file, source.replace(before, after));
  }
  const tsc = ["node_modules/typescript/bin/tsc", "--project", "src/client", "--pretty", "false"];
  const { stdout } = spawnSync(process.execPath, tsc, { cwd: copy, encoding: "utf8" });
  const failing = Array.from(
    stdout.matchAll(/^src\/\S*\/([^/]+)\(\d+,\d+\): error/gm),
    ([, file]) => file,
  );
  // The worker for offline matches answers some routes itself, in routes.ts.
  expect(new Set(failing)).toEqual(new Set([...RENAMES.map((row) => row.at(-1)), "routes.ts"]));
});

test("no schema library is in a browser bundle", () => {
  const { outputs } = JSON.parse(readFileSync("dist/client-meta.json", "utf8"));
  const inputs = Object.values(outputs).flatMap((output) => Object.keys(output.inputs));
  expect(inputs).toContain("src/client/base/api/routes.ts");
  expect(inputs.filter((file) => /node_modules\/zod\/|engine\/api\//.test(file))).toEqual([]);
});
