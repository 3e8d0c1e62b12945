// What each kind of task needs from the games and the puzzles.
import type { Game } from "../../../sdk/game/contract.ts";
import {
  PUZZLE_LANGUAGES,
  type Puzzle,
  type PuzzleSet,
  languagesOf as puzzleLanguages,
} from "../../../sdk/game/puzzles.ts";
import type { Notation, Task, TaskGoal } from "../../api/types.ts";
import { LIMITS } from "../../limits.ts";
import { gameNamed, missionNamed } from "../../lookup.ts";
import { botsOf, checkDifficulty } from "../../match/runner/bots.ts";
import { languagesOf } from "../../match/runner/programs.ts";
import { checkSetup } from "../../match/seats/lobby.ts";
import { problem } from "../../problems.ts";
import { inEnglish, MOST_STARS } from "../../puzzles/run.ts";
import { findPuzzle } from "../../puzzles/worlds.ts";
import { duelSeats } from "./duels.ts";
import { paintingId } from "./progress.ts";

/** All that a site can set as a task. */
export interface Content {
  games: Game[];
  puzzleSets: readonly PuzzleSet[];
}

export function puzzleSetOf({ puzzleSets }: Content, game: string): PuzzleSet {
  const set = puzzleSets.find((one) => one.game === game);
  if (!set) throw problem("wrong_task_kind");
  return set;
}

function puzzleNamed({ puzzleSets }: Content, id: string): Puzzle {
  const puzzle = findPuzzle(puzzleSets, id);
  if (!puzzle) throw problem("unknown_puzzle", { puzzle: id });
  return puzzle;
}

/** Returns undefined for a mission or a duel. */
export function puzzleOf(content: Content, { id, goal }: Task): Puzzle | undefined {
  if (goal.kind === "puzzle") return puzzleNamed(content, goal.puzzle);
  if (goal.kind !== "painting") return undefined;
  return puzzleSetOf(content, goal.painting.game).paintings?.puzzle(goal.painting, paintingId(id));
}

/** Refuses a goal that cannot be set. Returns the most stars that it can earn. */
export function checkGoal(content: Content, goal: TaskGoal): number {
  if (JSON.stringify(goal).length > LIMITS.goalLength)
    throw problem("task_too_large", { limit: LIMITS.goalLength });
  switch (goal.kind) {
    case "puzzle":
      puzzleNamed(content, goal.puzzle);
      return MOST_STARS;
    case "painting": {
      const set = puzzleSetOf(content, goal.painting.game);
      if (!set.paintings) throw problem("wrong_task_kind");
      const fault = set.paintings.fault(goal.painting);
      if (fault) throw problem("invalid_painting", { detail: inEnglish(set, fault) });
      return MOST_STARS;
    }
    case "mission":
      return 1 + missionNamed(gameNamed(content.games, goal.game), goal.mission).bonuses.length;
    case "duel": {
      const game = gameNamed(content.games, goal.game);
      checkDifficulty(goal.level, Object.keys(botsOf(game)));
      checkSetup(game, goal.options ?? {}, duelSeats(game));
      return MOST_STARS;
    }
  }
}

/** What a program for this goal may be written in. A mission takes no program. */
export function notationsFor(content: Content, goal: TaskGoal): readonly Notation[] {
  switch (goal.kind) {
    case "puzzle":
      return puzzleLanguages(puzzleNamed(content, goal.puzzle));
    case "painting":
      return PUZZLE_LANGUAGES;
    case "mission":
      return [];
    case "duel": {
      const game = gameNamed(content.games, goal.game);
      return game.programs ? ["blocks", ...languagesOf(game)] : languagesOf(game);
    }
  }
}
