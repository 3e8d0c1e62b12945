#!/usr/bin/env node
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { handOver, recentNodeFolder } from "./runtime.js";

const root = fileURLToPath(new URL("..", import.meta.url));
handOver(join(recentNodeFolder(root), "node"), [
  join(root, "dist", "cli.js"),
  ...process.argv.slice(2),
]);
