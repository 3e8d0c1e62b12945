// How long checking one hand-in takes, for the puzzles' solutions and for the costliest programs.
import { gameNamed } from "../../src/engine/lookup.ts";
import { runPuzzle } from "../../src/engine/puzzles/run.ts";
import { games } from "../../src/games/index.ts";
import { solutions } from "../../src/games/solutions.ts";
import { many } from "../support/batches.ts";
import { COSTLY, named, puzzles } from "../support/puzzles.ts";
import { median, table } from "./support/report.ts";

/** Each run gets another source, so that it is compiled as a new hand-in would be. */
function times(puzzle, language, source) {
  return many(7, (run) => {
    const program = { language, source: source + "\n".repeat(run) };
    const started = performance.now();
    runPuzzle(gameNamed(games, puzzle.game), puzzle, program, `seed ${run}`);
    return performance.now() - started;
  });
}

const cases = [
  ...["python", "javascript"].map((language) => [
    `All solutions in ${language}`,
    puzzles.flatMap((puzzle) => times(puzzle, language, solutions[puzzle.id][language])),
  ]),
  ...Object.entries(COSTLY).map(([title, [id, ...program]]) => [
    title,
    times(named(id), ...program),
  ]),
];
table(
  "Checking a hand-in",
  cases.map(([Case, all]) => ({ Case, "Median ms": median(all), "Longest ms": Math.max(...all) })),
);
