// Makes a game project whose packages are this checkout's, which is much quicker than installing them.
import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, rmSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { promisify } from "node:util";
import { afterAll, beforeAll, onTestFinished } from "vitest";

const CLI = resolve("dist/cli.js");

export function useProject() {
  const folder = mkdtempSync(join(tmpdir(), "matchstick-project-"));
  const run = async (command, ...args) =>
    (await promisify(execFile)(command, args, { cwd: folder })).stdout;
  const matchstick = (...args) => run(process.execPath, CLI, ...args);
  beforeAll(async () => {
    await matchstick("new", ".", "--no-install");
    mkdirSync(join(folder, "node_modules"));
    symlinkSync(resolve("."), join(folder, "node_modules/matchstick"));
    symlinkSync(resolve("node_modules/preact"), join(folder, "node_modules/preact"));
  });
  afterAll(() => rmSync(folder, { recursive: true, force: true }));
  return {
    folder,
    run,
    matchstick,
    /** `startSite` and `useBrowser` serve the project's site with these options. */
    site: { args: ["--site", join(folder, ".matchstick")] },
    /** Starts the development panel for one test, and returns its address. */
    async develop() {
      const child = spawn(process.execPath, [CLI, "dev", "--port", "0"], {
        cwd: folder,
        stdio: ["ignore", "pipe", "inherit"],
      });
      onTestFinished(() => child.kill());
      const [line] = await once(createInterface({ input: child.stdout }), "line");
      return /ready at (\S+)/.exec(line)[1];
    },
  };
}
