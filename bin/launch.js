// Runs a command with a recent Node and the project's packages on PATH:
//   node bin/launch.js [--build] COMMAND [ARGUMENT...]
// This file and its imports must run on Node 20, before anything is installed.
import { createHash } from "node:crypto";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { handOver, prepare, recentNodeFolder } from "./runtime.js";

const root = fileURLToPath(new URL("..", import.meta.url));
const nodeFolder = recentNodeFolder(root);

Object.assign(process.env, {
  PATH: [nodeFolder, join(root, "node_modules", ".bin"), process.env.PATH].join(delimiter),
  WRANGLER_SEND_ERROR_REPORTS: "false",
  WRANGLER_HIDE_BANNER: "true",
  CLOUDFLARE_CF_FETCH_ENABLED: "false",
  // `wrangler dev` would otherwise serve every stored match to anyone, with no login.
  X_LOCAL_EXPLORER: "false",
  X_LOCAL_OBSERVABILITY: "false",
});

const stamp = join(root, "node_modules", ".installed-lock");
const lock = createHash("sha256")
  .update(readFileSync(join(root, "package-lock.json")))
  .digest("hex");
// `npm install` and `npm ci` end by running `prepare`. On an older Node they skip some packages.
const justInstalled =
  process.env.npm_lifecycle_event === "prepare" &&
  ["install", "ci"].includes(process.env.npm_command ?? "") &&
  nodeFolder === dirname(process.execPath) &&
  existsSync(join(root, "node_modules", "esbuild"));
if (justInstalled) writeFileSync(stamp, lock);
else if (!existsSync(stamp) || readFileSync(stamp, "utf8") !== lock) {
  // The npm that started this hands its own flags down, such as those of `npm pack --dry-run`.
  const uninherited = ["--global=false", "--dry-run=false"];
  const quiet = ["--ignore-scripts", "--no-audit", "--no-fund"];
  prepare("npm", ["ci", "--include=dev", ...uninherited, ...quiet], root);
  writeFileSync(stamp, lock);
}

const words = process.argv.slice(2);
if (words[0] === "--build") {
  words.shift();
  prepare("node", ["scripts/build.ts"], root);
} else prepare("node", ["scripts/generate.ts"], root);
handOver(words[0] ?? "node", words.slice(1));
