import { Argument, type Command } from "commander";
import { languageOfFile } from "../programs/file-names.ts";
import { readJson } from "../sdk/game/json-text.ts";
import { readText, wholeNumber } from "./arguments.ts";
import { runScript } from "./run-script.ts";

interface RunFlags {
  scene?: string;
  turns: number;
  seed: string;
  json?: boolean;
}

export function addRun(program: Command): void {
  program
    .command("run")
    .description("run a program for a scene's first worm")
    .addArgument(new Argument("<game>").choices(["worms"]))
    .argument("<file>", "a script, or a file that ends in .py or .js")
    .option("--scene <file>", "a scene as JSON; without one, a level is generated")
    .option("--turns <number>", "how many turns the worm gets", wholeNumber(1, 10_000), 1)
    .option("--seed <text>", "the same seed gives the same rolls", "matchstick")
    .option("--json", "print one JSON value")
    .action(run);
}

function readScene(path: string): unknown {
  const read = readJson(readText(path));
  if ("value" in read) return read.value;
  const { line, column } = read.mistake;
  throw new Error(`${path} is not valid JSON. Look at line ${line}, column ${column}.`);
}

function run(_game: string, file: string, { scene, turns, seed, json }: RunFlags): void {
  const report = runScript(
    { source: readText(file), language: languageOfFile(file) },
    scene && readScene(scene),
    turns,
    seed,
  );
  const unreadable = report.error?.column !== undefined;
  if (unreadable) process.exitCode = 1;
  if (json) console.log(JSON.stringify(report));
  else for (const value of report.prints) console.log(String(value));
  if (unreadable) console.error(report.error?.message);
  else if (!json) console.error([...report.notes, `Outcome: ${report.outcome}`].join("\n"));
}
