// Lists puzzles and makes their worlds. Nothing here needs an interpreter, so a page can import it.
import type { Meter } from "../../sdk/game/programs.ts";
import {
  type Play,
  type Puzzle,
  type PuzzleSet,
  type PuzzleTypes,
  UNITS,
} from "../../sdk/game/puzzles.ts";
import { Random } from "../../sdk/game/random.ts";

/** Puzzles are ordered by unit, then by their game's id, and then as their game lists them. */
export function inTeachingOrder(sets: readonly PuzzleSet[]): Puzzle[] {
  const byGame = [...sets].sort((a, b) => (a.game < b.game ? -1 : 1));
  const all = byGame.flatMap(({ puzzles }) => puzzles);
  return UNITS.flatMap((unit) => all.filter((puzzle) => puzzle.unit === unit));
}

export function findPuzzle(sets: readonly PuzzleSet[], id: string): Puzzle | undefined {
  return sets.flatMap(({ puzzles }) => puzzles).find((puzzle) => puzzle.id === id);
}

export function startWorlds<T extends PuzzleTypes>(
  puzzle: Puzzle<T>,
  seed: string,
  meter: Meter,
): { world: T["world"]; play: Play<T> }[] {
  return puzzle.worlds(Random.seeded(seed, puzzle.id)).map((world, index) => ({
    world,
    play: puzzle.start(world, Random.seeded(seed, puzzle.id, index), meter),
  }));
}

/** Returns the worlds that a run with this seed plays, as they are before the first action. */
export function previewWorlds<T extends PuzzleTypes>(
  puzzle: Puzzle<T>,
  seed: string,
): { world: T["world"]; start: T["frame"] }[] {
  const started = startWorlds(puzzle, seed, { work: 0 });
  return started.map(({ world, play }) => ({ world, start: play.frame() }));
}
