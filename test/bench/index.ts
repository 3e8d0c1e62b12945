// `npm run bench` runs every part, each in a process of its own; `npm run bench -- ticks` runs some.
import { execFileSync } from "node:child_process";
import { availableParallelism, cpus, totalmem } from "node:os";

const PARTS = [
  "commands",
  "ticks",
  "holds",
  "puzzles",
  "routes",
  "rules",
  "storage",
  "download",
  "frames",
  "lesson",
  "tasks",
];
const asked = process.argv.slice(2);
const unknown = asked.find((part) => !PARTS.includes(part));
if (unknown)
  throw new Error(`There is no part called ${unknown}. The parts are: ${PARTS.join(", ")}.`);

console.log(
  `${availableParallelism()} cores of ${cpus()[0].model}, ${Math.round(totalmem() / 2 ** 30)} GB, Node ${process.version}`,
);
for (const part of asked.length > 0 ? asked : PARTS)
  execFileSync(process.execPath, [`test/bench/${part}.ts`], { stdio: "inherit" });
