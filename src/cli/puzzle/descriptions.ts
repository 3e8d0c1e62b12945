// Writes puzzles and the results of their runs as text for a terminal.
import type { PuzzleResult, Recording } from "../../engine/puzzles/results.ts";
import { inEnglish, MOST_STARS } from "../../engine/puzzles/run.ts";
import { previewWorlds } from "../../engine/puzzles/worlds.ts";
import { puzzleSets } from "../../games/index.ts";
import { at } from "../../sdk/game/json.ts";
import type { CodeLanguage } from "../../sdk/game/programs.ts";
import {
  bonusSentence,
  type Puzzle,
  type PuzzleSet,
  type Sentence,
  sentence,
} from "../../sdk/game/puzzles.ts";

function setOf(puzzle: Puzzle): PuzzleSet {
  return at(
    puzzleSets,
    puzzleSets.findIndex(({ game }) => game === puzzle.game),
  );
}

export function say(puzzle: Puzzle, what: Sentence | string): string {
  return inEnglish(setOf(puzzle), typeof what === "string" ? sentence(what) : what);
}

export function titleOf(puzzle: Puzzle): string {
  return say(puzzle, `puzzle.${puzzle.id}.title`);
}

function indented(heading: string, lines: string[]): string {
  return [heading, ...lines.map((line) => `  ${line}`.trimEnd())].join("\n");
}

function picture(puzzle: Puzzle, world: unknown, index: number): string {
  const rows = setOf(puzzle).asText(world);
  return indented(
    `World ${index + 1}:`,
    rows.map((row) => [...row].join(" ")),
  );
}

export function describeList(puzzles: Puzzle[]): string {
  const width = Math.max(...puzzles.map(({ id }) => id.length));
  const lines = puzzles.flatMap((puzzle, index) => [
    ...(puzzle.unit === puzzles[index - 1]?.unit ? [] : ["", say(puzzle, `unit.${puzzle.unit}`)]),
    `  ${puzzle.id.padEnd(width)}  ${puzzle.game.padEnd(6)}  ${titleOf(puzzle)}`,
  ]);
  return [...lines.slice(1), "", 'Read one with "matchstick puzzle show ID".'].join("\n");
}

export function describePuzzle(
  puzzle: Puzzle,
  { hints, language, seed }: { hints: number; language: CodeLanguage; seed: string },
): string {
  const { id, example, bonuses, words } = puzzle;
  const shown = Math.min(hints, puzzle.hints);
  return [
    titleOf(puzzle),
    say(puzzle, `puzzle.${id}.brief`),
    `Goal: ${say(puzzle, puzzle.goal)}`,
    indented(
      "For three stars:",
      bonuses.map((bonus) => say(puzzle, bonusSentence(bonus))),
    ),
    ...previewWorlds(puzzle, seed).map(({ world }, index) => picture(puzzle, world, index)),
    say(puzzle, "legend"),
    `Functions: ${words.join(", ")}`,
    ...(example ? [indented("Example:", example[language].trimEnd().split("\n"))] : []),
    ...Array.from(
      { length: shown },
      (_, index) => `Hint ${index + 1}: ${say(puzzle, `puzzle.${id}.hint.${index + 1}`)}`,
    ),
    ...(shown < puzzle.hints ? [`Add "--hints ${shown + 1}" for a hint.`] : []),
    `"matchstick puzzle starter ${id}" prints a program to start from.`,
  ].join("\n\n");
}

function describeSteps({ steps }: Recording): string[] {
  return steps.flatMap(({ call, printed, frame }) => {
    if (printed !== undefined) return `printed: ${printed}`;
    return call && frame ? `${call.name}(${call.value ?? ""})` : [];
  });
}

export function describeRun(
  puzzle: Puzzle,
  { stars, bonuses, error, recordings = [] }: PuzzleResult,
): string {
  const last = recordings.at(-1);
  if (error) {
    const place = error.line > 0 && error.kind !== "syntax" ? `Line ${error.line}: ` : "";
    const shown = last
      ? [
          picture(puzzle, last.world, error.world),
          indented("What the program did:", describeSteps(last)),
        ]
      : [];
    return [...shown, `Not solved. ${place}${say(puzzle, error)}`].join("\n\n");
  }
  const prints = recordings.flatMap(({ steps }) => steps.flatMap(({ printed }) => printed ?? []));
  const missed = puzzle.bonuses.filter((_, index) => !bonuses[index]);
  return [
    ...prints,
    `Solved, with ${stars} of ${MOST_STARS} stars.`,
    ...missed.map((bonus) => `For another star: ${say(puzzle, bonusSentence(bonus))}`),
  ].join("\n");
}
