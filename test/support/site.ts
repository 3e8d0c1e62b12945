// The product as `matchstick serve` runs it, in a process of its own, on a folder of its own.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { createInterface } from "node:readline";
import { client } from "./client.ts";

async function launch(port, data, env, cli, args) {
  // It gets its own process group, so that a kill takes workerd with it, as a power cut would.
  const child = spawn(
    process.execPath,
    [cli, "serve", "--port", String(port), "--data", data, ...args],
    {
      detached: true,
      env: { ...process.env, ...env },
      stdio: ["ignore", "pipe", "inherit"],
    },
  );
  const exited = once(child, "exit");
  for await (const line of createInterface({ input: child.stdout })) {
    const url = /ready at (\S+)/.exec(line)?.[1];
    if (!url) continue;
    child.stdout.resume();
    return { child, exited, url };
  }
  throw new Error("The server ended before it was ready");
}

/** Returns a folder with a copy of the built site, which a test can change and serve with `--site`. */
export function copySite() {
  const copy = mkdtempSync(join(tmpdir(), "matchstick-release-"));
  for (const part of ["public", "dist/worker.js", "dist/interpreters"])
    cpSync(part, join(copy, part), { recursive: true });
  return copy;
}

/** `files`, by path, are what the data folder holds at the start. */
export async function startSite({ env = {}, cli = "dist/cli.js", args = [], files = {} } = {}) {
  const data = mkdtempSync(join(tmpdir(), "matchstick-"));
  for (const [path, bytes] of Object.entries(files)) {
    mkdirSync(dirname(join(data, path)), { recursive: true });
    writeFileSync(join(data, path), bytes);
  }
  let running = await launch(0, data, env, cli, args);
  const { url } = running;
  const kill = async () => {
    if (running.child.exitCode === null && running.child.signalCode === null)
      process.kill(-running.child.pid, "SIGKILL");
    await running.exited;
  };
  const revive = async () => {
    running = await launch(new URL(url).port, data, env, cli, args);
  };
  return {
    url,
    data,
    pid: () => running.child.pid,
    ...client((path, init) => fetch(url + path, init)),
    kill,
    revive,
    async killLauncher() {
      running.child.kill("SIGKILL");
      await running.exited;
    },
    restart: () => kill().then(revive),
    async stop() {
      await kill();
      rmSync(data, { recursive: true, force: true });
    },
  };
}
