import { type Command, Option } from "commander";
import { gameNamed } from "../../engine/lookup.ts";
import { runPuzzle } from "../../engine/puzzles/run.ts";
import { findPuzzle, inTeachingOrder } from "../../engine/puzzles/worlds.ts";
import { games, puzzleSets } from "../../games/index.ts";
import { languageOfFile } from "../../programs/file-names.ts";
import type { CodeLanguage } from "../../sdk/game/programs.ts";
import type { Puzzle } from "../../sdk/game/puzzles.ts";
import { readText, wholeNumber } from "../arguments.ts";
import { describeList, describePuzzle, describeRun, say, titleOf } from "./descriptions.ts";

const SEED = ["--seed <text>", "the same seed gives the same worlds", "matchstick"] as const;
const JSON_FLAG = ["--json", "print one JSON value"] as const;
const ID = ["<id>", "a puzzle's id, from the list"] as const;

function languageOption(): Option {
  return new Option("--language <name>").choices(["python", "javascript"]).default("python");
}

export function addPuzzle(program: Command): void {
  const puzzle = program.command("puzzle").description("read and solve the programming puzzles");
  puzzle
    .command("list")
    .description("list the puzzles in teaching order")
    .option(...JSON_FLAG)
    .action(list);
  puzzle
    .command("show")
    .description("print a puzzle's task and its worlds")
    .argument(...ID)
    .option("--hints <number>", "how many hints to print", wholeNumber(0, 9), 0)
    .addOption(languageOption())
    .option(...SEED)
    .action((id: string, flags: Parameters<typeof describePuzzle>[1]) =>
      console.log(describePuzzle(puzzleNamed(id), flags)),
    );
  puzzle
    .command("starter")
    .description("print the program that a puzzle starts with")
    .argument(...ID)
    .addOption(languageOption())
    .action((id: string, { language }: { language: CodeLanguage }) => {
      process.stdout.write(puzzleNamed(id).starter[language]);
    });
  puzzle
    .command("run")
    .description("run a program on a puzzle, and count its stars")
    .argument(...ID)
    .argument("<file>", "a file that ends in .py or .js")
    .option(...SEED)
    .option(...JSON_FLAG)
    .action(run);
}

function puzzleNamed(id: string): Puzzle {
  const puzzle = findPuzzle(puzzleSets, id.toLowerCase());
  if (puzzle) return puzzle;
  throw new Error(`There is no puzzle called "${id}". "matchstick puzzle list" names them all.`);
}

function list({ json }: { json?: boolean }): void {
  const puzzles = inTeachingOrder(puzzleSets);
  const rows = puzzles.map((one) => ({
    id: one.id,
    game: one.game,
    unit: one.unit,
    title: titleOf(one),
  }));
  console.log(json ? JSON.stringify(rows) : describeList(puzzles));
}

/** As with `matchstick run`, only a file that is no program makes the command fail. */
function run(id: string, file: string, { seed, json }: { seed: string; json?: boolean }): void {
  const puzzle = puzzleNamed(id);
  const language = languageOfFile(file);
  if (language === "script")
    throw new Error(`${file} must end in .py for Python, or in .js for JavaScript.`);
  const program = { source: readText(file), language };
  const result = runPuzzle(gameNamed(games, puzzle.game), puzzle, program, seed, { record: !json });
  const { solved, stars, error } = result;
  if (error?.kind === "syntax") process.exitCode = 1;
  const explained = error && {
    code: error.code,
    message: say(puzzle, error),
    ...(error.line > 0 && { line: error.line }),
    ...(error.kind !== "syntax" && { world: error.world + 1 }),
  };
  console.log(
    json ? JSON.stringify({ solved, stars, error: explained }) : describeRun(puzzle, result),
  );
}
