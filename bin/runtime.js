// Finds or provides a Node that workerd's tools accept, and starts programs with it.
import { spawn, spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { dirname, join } from "node:path";

const windows = process.platform === "win32";

/**
 * The folder holding Node 22.19 or later: the running one, else a private copy in `root`.
 * @param {string} root
 * @returns {string}
 */
export function recentNodeFolder(root) {
  const [major = 0, minor = 0] = process.versions.node.split(".").map(Number);
  if (major > 22 || (major === 22 && minor >= 19)) return dirname(process.execPath);

  const prefix = join(root, ".node");
  const folder = windows ? prefix : join(prefix, "bin");
  if (existsSync(join(folder, windows ? "node.exe" : "node"))) return folder;

  const create = ["create", "-y", "-q", "-p", prefix, "-c", "conda-forge", "nodejs>=22.19,<23"];
  if (spawnSync("micromamba", create, { stdio: ["ignore", 2, 2] }).status === 0) return folder;

  console.error(
    `Matchstick needs Node 22.19 or later (this is ${process.version}): install it from nodejs.org, or install micromamba and run this again.`,
  );
  return process.exit(1);
}

/**
 * Runs a step that must succeed first. Its output goes to standard error, so that `--json` stays clean.
 * @param {string} command
 * @param {string[]} args
 * @param {string} cwd
 * @returns {void}
 */
export function prepare(command, args, cwd) {
  const { status } = spawnSync(command, args, { cwd, stdio: ["ignore", 2, 2], shell: windows });
  if (status !== 0) process.exit(status ?? 1);
}

/**
 * Runs a program in this one's place: signals go down to it and its exit code comes back up.
 * @param {string} command
 * @param {string[]} args
 * @returns {void}
 */
export function handOver(command, args) {
  // On Windows a package's command is a batch file, which only a shell can start.
  const shell = windows && !/node(\.exe)?$/.test(command);
  const child = spawn(command, args, { stdio: "inherit", shell });
  process.on("SIGINT", () => child.kill("SIGINT"));
  process.on("SIGTERM", () => child.kill("SIGTERM"));
  child.on("exit", (code) => process.exit(code ?? 1));
}
