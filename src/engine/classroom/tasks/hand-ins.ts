// Checks a program that a pupil hands in for a task.
import { isTooLarge, SIZE_LIMIT } from "../../../programs/size.ts";
import type { Game } from "../../../sdk/game/contract.ts";
import type { Puzzle } from "../../../sdk/game/puzzles.ts";
import type { AttemptResult, HandedProgram, Task } from "../../api/types.ts";
import { LIMITS } from "../../limits.ts";
import { gameNamed } from "../../lookup.ts";
import { checkProgram } from "../../match/runner/programs.ts";
import { Problem, problem } from "../../problems.ts";
import { inEnglish, runPuzzle } from "../../puzzles/run.ts";
import { errorOfProblem, storableError } from "./errors.ts";
import { type Content, notationsFor, puzzleOf, puzzleSetOf } from "./goals.ts";
import { notationOf } from "./progress.ts";

/** Refuses a program that is too large to store, or to be sent in one part of an import. */
export function requireStorable(program: HandedProgram): void {
  if (isTooLarge(program.source) || isTooLarge(JSON.stringify(program), LIMITS.attemptBytes))
    throw problem("program_too_large", SIZE_LIMIT);
}

function requireNotation(content: Content, task: Task, program: HandedProgram): void {
  const offered = notationsFor(content, task.goal);
  if (offered.length === 0) throw problem("wrong_task_kind");
  const notation = notationOf(program);
  if (!offered.includes(notation)) throw problem("notation_not_offered", { notation });
  if (task.notation && task.notation !== notation)
    throw problem("notation_fixed", { notation: task.notation });
}

function checkPuzzle(
  content: Content,
  puzzle: Puzzle,
  { source, language }: HandedProgram,
  seed: string,
): AttemptResult {
  if (language === "script") throw problem("notation_not_offered", { notation: language });
  const game = gameNamed(content.games, puzzle.game);
  const { stars, bonuses, error } = runPuzzle(game, puzzle, { source, language }, seed);
  if (!error) return { stars, bonuses };
  const message = inEnglish(puzzleSetOf(content, puzzle.game), error);
  return { stars, bonuses, error: storableError({ ...error, message }) };
}

/** Returns null for a program that can be read. */
function checkSyntax(game: Game, program: HandedProgram): AttemptResult | null {
  try {
    checkProgram(game, program);
    return null;
  } catch (error) {
    if (error instanceof Problem) return { stars: 0, error: errorOfProblem(error) };
    throw error;
  }
}

/**
 * Returns null if the result takes whole matches. A program that does not parse is an attempt too, because
 * the teacher wants to see it.
 */
export function checkAtOnce(
  content: Content,
  task: Task,
  program: HandedProgram,
  seed: string,
): AttemptResult | null {
  requireNotation(content, task, program);
  requireStorable(program);
  if (task.goal.kind === "duel")
    return checkSyntax(gameNamed(content.games, task.goal.game), program);
  const puzzle = puzzleOf(content, task);
  if (!puzzle) throw problem("wrong_task_kind");
  return checkPuzzle(content, puzzle, program, seed);
}
