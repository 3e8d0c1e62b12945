#!/usr/bin/env node
// Runs the command line with a recent Node. `matchstick exec COMMAND` runs a project's tool with it.
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";
import { handOver, recentNodeFolder } from "./runtime.js";

const root = fileURLToPath(new URL("..", import.meta.url));
const nodeFolder = recentNodeFolder(root);
const words = process.argv.slice(2);
process.env.PATH = [nodeFolder, process.env.PATH].join(delimiter);
if (words[0] === "exec" && words[1]) handOver(words[1], words.slice(2));
else handOver(join(nodeFolder, "node"), [join(root, "dist", "cli.js"), ...words]);
