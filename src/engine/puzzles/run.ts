// Runs a program on a puzzle. The browser, the server and the command line all use this, so they agree.
import { codeOf, runtimeFor } from "../../programs/runtimes.ts";
import { isTooLarge } from "../../programs/size.ts";
import type { Game } from "../../sdk/game/contract.ts";
import { isMet } from "../../sdk/game/missions.ts";
import type { CodeLanguage } from "../../sdk/game/programs.ts";
import {
  type Bonus,
  PUZZLE_PROGRAM_BYTES,
  type Puzzle,
  type PuzzleLanguage,
  type PuzzleSet,
  type PuzzleTypes,
} from "../../sdk/game/puzzles.ts";
import { Random } from "../../sdk/game/random.ts";
import { format } from "../../sdk/game/text.ts";
import { wordsOf } from "../match/runner/programs.ts";
import { messagesOf } from "../messages.ts";
import { questionLines } from "./question-lines.ts";
import type { PuzzleError, PuzzleResult, Recording } from "./results.ts";
import { puzzleMessages } from "./text/en.ts";
import { WorldRun } from "./world-run.ts";
import { startWorlds } from "./worlds.ts";

export const MOST_STARS = 3;

export interface PuzzleProgram {
  source: string;
  language: PuzzleLanguage;
}

function syntaxError(game: Game, source: string, language: CodeLanguage): PuzzleError | null {
  const error = { kind: "syntax", line: 0, world: 0 } as const;
  if (isTooLarge(source, PUZZLE_PROGRAM_BYTES))
    return {
      ...error,
      code: "failure.too_large",
      params: { kilobytes: PUZZLE_PROGRAM_BYTES / 1024 },
    };
  const fault = runtimeFor(language).check(source, wordsOf(game));
  return (
    fault && {
      ...error,
      code: `refusal.${fault.refused}`,
      params: fault.params,
      line: fault.params.line,
    }
  );
}

/** `code` is the source without its comments and texts. */
function isEarned(bonus: Bonus, code: string, measures: Record<string, number>[]): boolean {
  if (!("written" in bonus)) return measures.every((one) => isMet(bonus, { score: 0, ...one }));
  return code.split(/\W+/).filter((name) => name === bonus.written).length <= bonus.atMost;
}

/** `game` is the one that the puzzle names. The same arguments always give the same result. */
export function runPuzzle<T extends PuzzleTypes>(
  game: Game,
  puzzle: Puzzle<T>,
  { source, language: chosen }: PuzzleProgram,
  seed: string,
  { record = false } = {},
): PuzzleResult<T> {
  const language = chosen === "blocks" ? "python" : chosen;
  const recordings: Recording<T>[] = [];
  const recorded = record ? { recordings } : {};
  const failed = (error: PuzzleError): PuzzleResult<T> => ({
    solved: false,
    stars: 0,
    bonuses: puzzle.bonuses.map(() => false),
    error,
    ...recorded,
  });
  const unreadable = syntaxError(game, source, language);
  if (unreadable) return failed(unreadable);

  const code = codeOf(language, source);
  const questionLine = questionLines(code);
  const meter = { work: 0 };
  const measures: Record<string, number>[] = [];
  for (const [index, { world, play }] of startWorlds(puzzle, seed, meter).entries()) {
    const start = play.frame();
    const programSeed = Random.seeded(seed, "program", index).int(0, 2 ** 30);
    const run = new WorldRun({
      game,
      puzzle,
      play,
      meter,
      record,
      source,
      language,
      questionLine,
      seed: programSeed,
    });
    const failure = run.finish();
    recordings.push({ world, start, steps: run.steps, solved: !failure });
    if (failure) return failed({ ...failure, world: index });
    measures.push(play.measures());
  }
  const bonuses = puzzle.bonuses.map((bonus) => isEarned(bonus, code, measures));
  const stars = MOST_STARS - bonuses.filter((earned) => !earned).length;
  return { solved: true, stars, bonuses, ...recorded };
}

/** Returns the English for a sentence of a puzzle, such as its goal or an error. */
export function inEnglish(
  set: PuzzleSet,
  { code, params }: Pick<PuzzleError, "code" | "params">,
): string {
  const messages = {
    ...messagesOf({ messages: set.gameMessages }),
    ...puzzleMessages,
    ...set.messages,
  };
  return format(messages, code, params) ?? code;
}
