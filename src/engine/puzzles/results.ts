// The shapes of what a run of a puzzle returns. All are plain JSON.
import type { PuzzleTypes, Sentence } from "../../sdk/game/puzzles.ts";

export interface PuzzleError extends Sentence {
  /** The program could not be read, or it stopped with an error, or it ran and missed the goal. */
  kind: "syntax" | "run" | "goal";
  /** This is 0 if no line is to blame. Only the sentence of a syntax error names the line itself. */
  line: number;
  /** This is the index of the world in which it happened. */
  world: number;
}

/** A step is one thing that the program did: it asked a question, printed a line or acted. */
export interface Step<T extends PuzzleTypes = PuzzleTypes> {
  /** This is 0 if a round passed without an action word. */
  line: number;
  /** A question has an `answer`. An object is given as the text that `print` would show. */
  call?: { name: string; value: Shown; answer?: Shown };
  printed?: string;
  /** A step that moved the world has the frame after it. */
  frame?: T["frame"];
}

export type Shown = number | boolean | string | null;

export interface Recording<T extends PuzzleTypes = PuzzleTypes> {
  world: T["world"];
  start: T["frame"];
  steps: Step<T>[];
  solved: boolean;
}

export interface PuzzleResult<T extends PuzzleTypes = PuzzleTypes> {
  solved: boolean;
  /** A solution has 1 to 3 stars, and anything else has 0. */
  stars: number;
  /** This says for each of the puzzle's bonuses whether it was earned. */
  bonuses: boolean[];
  error?: PuzzleError;
  /** A run stops at the first world that fails, so that world is the last one here. */
  recordings?: Recording<T>[];
}
