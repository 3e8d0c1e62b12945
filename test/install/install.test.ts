// The package as a user gets it: from the last commit, in an empty folder, on the system's own Node.
import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { createInterface } from "node:readline";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { MOON } from "../games/village/economies.ts";
import { client } from "../support/client.ts";

const INSTALLING = 600_000;
const root = process.cwd();
const scratch = mkdtempSync(join(tmpdir(), "matchstick-install-"));
const env = {
  ...process.env,
  PATH: process.env.PATH.split(delimiter)
    .filter((folder) => !folder.startsWith(root))
    .join(delimiter),
  npm_config_prefer_offline: "true",
  npm_config_audit: "false",
};

async function run(cwd, command, ...args) {
  return (await promisify(execFile)(command, args, { cwd, env })).stdout;
}

async function packed() {
  await run(scratch, "git", "clone", "--quiet", root, "clone");
  const clone = join(scratch, "clone");
  const [{ filename }] = JSON.parse(await run(clone, "npm", "pack", "--json"));
  return join(clone, filename);
}

afterAll(() => rmSync(scratch, { recursive: true, force: true }));

describe.concurrent.each([
  ["npm pack", packed],
  ["a git URL", () => `git+${pathToFileURL(root)}`],
])("installed from %s", (name, source) => {
  const folder = join(scratch, name);
  const examples = join("node_modules", "matchstick", "examples");
  const json = async (...args) =>
    JSON.parse(await run(folder, "npx", "--no", "matchstick", ...args, "--json"));

  /** Starts a command that keeps running, and returns the address at which it is ready. */
  async function launch(finished, cwd, command, ...args) {
    const child = spawn(command, [...args, "--port", "0"], {
      cwd,
      env,
      detached: true,
      stdio: ["ignore", "pipe", "inherit"],
    });
    finished(() => process.kill(-child.pid, "SIGKILL"));
    const [line] = await once(createInterface({ input: child.stdout }), "line");
    return /ready at (\S+)/.exec(line)[1];
  }

  const start = (finished, ...args) =>
    launch(finished, folder, "npx", "--no", "matchstick", ...args);

  beforeAll(async () => {
    mkdirSync(folder);
    await run(folder, "npm", "install", "--prefix", ".", await source());
    // On an older Node the first run fetches a newer one.
    await run(folder, "npx", "--no", "matchstick", "help");
  }, INSTALLING);

  test("serve plays all six games, and bridge joins one", async ({ onTestFinished }) => {
    const url = await start(onTestFinished, "serve");
    const site = client((path, init) => fetch(url + path, init));
    const games = await site.ok("/api/games");
    expect(games.map(({ id }) => id)).toEqual(
      expect.arrayContaining(["realms", "worms", "epochs", "village", "beasts", "craters"]),
    );
    for (const { id } of games) {
      const { players } = await site.createMatch(id, ["human", "easy", "easy"]);
      expect(await players[0].read()).toMatchObject({ game: id, status: "playing" });
    }

    expect(await (await fetch(url)).text()).toContain("/assets/main.js");
    // A missing file would be answered with the page. Boards are found through their imports.
    const files = new Set(["/assets/main.js", "/assets/main.css", "/sw.js"]);
    for (const file of files) {
      const response = await fetch(url + file);
      expect(response.headers.get("Content-Type"), file).not.toContain("html");
      for (const [path] of (await response.text()).matchAll(/\/assets\/hashed\/[\w.-]+/g))
        files.add(path);
    }
    expect(files.size).toBeGreaterThan(20);

    const arena = await site.createMatch("beasts", ["human", "easy", "easy"], { join: 0 });
    expect(await start(onTestFinished, "bridge", `${url}/m/${arena.id}`)).toMatch(/:\d+/);
  });

  test.runIf(name === "npm pack")(
    "a new project tests, serves a match of its starter, and is ready to deploy",
    async ({ onTestFinished }) => {
      await run(folder, "npx", "--no", "matchstick", "new", "../My game");
      const project = join(scratch, "My game");
      expect(await run(project, "npm", "test")).toMatch(/# pass [1-9]\d\n# fail 0/);
      await run(project, "npm", "run", "typecheck");

      const url = await launch(onTestFinished, project, "npm", "start", "--silent", "--");
      const site = client((path, init) => fetch(url + path, init));
      expect(await site.ok("/api/games")).toMatchObject([
        { id: "noughts", bots: ["easy", "hard"] },
      ]);
      const library = readFileSync(
        join(project, "node_modules/matchstick/docs/library.md"),
        "utf8",
      );
      const example = /```js\n(.*?)```/s.exec(library)[1].replace("http://127.0.0.1:8787", url);
      writeFileSync(join(project, "play.js"), `${example}console.log(result.ranks.join());`);
      expect(await run(project, "npx", "--no", "matchstick", "exec", "node", "play.js")).toBe(
        "2,1\n",
      );

      expect(await run(project, "npm", "run", "deploy", "--", "--dry-run")).toMatch(/Total Upload/);
    },
    INSTALLING,
  );

  test("simulate, run and check work", async () => {
    const played = await json("simulate", "beasts", "--bots", "easy,easy,hard", "--games", "1");
    expect(played).toMatchObject({ games: 1 });
    const script = join(examples, "worms", "gunner.txt");
    expect((await json("run", "worms", script)).outcome).toMatch(/completed|suspended/);
    writeFileSync(join(folder, "economy.txt"), MOON);
    expect(await json("check", "economy.txt")).toMatchObject({ ok: true, errors: [] });
  });
});
