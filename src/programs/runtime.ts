// The interface between the engine and a programming language.
import type { Rejection } from "../sdk/game/contract.ts";
import type { Environment, Meter, Outcome, Printed, Program, Words } from "../sdk/game/programs.ts";
import type { Messages, Params } from "../sdk/game/text.ts";

/** Says why a text is not a program. The line and the column count from 1. */
export interface SyntaxFault extends Rejection {
  params: Params & { line: number; column: number };
}

/** `index` numbers the printed values and notes of one run in the order in which they came. */
interface Entry {
  index: number;
  line: number;
}

export interface RunResult {
  outcome: Outcome;
  /** What the next run continues from. */
  memory: unknown;
  prints: (Entry & { value: Printed })[];
  /** If the outcome is `error`, the last note describes it. */
  notes: (Entry & { code: string; params: Params })[];
}

/** A runtime is deterministic, and bounds every run by counting work instead of time. */
export interface Runtime {
  /** The English sentences of its faults and notes, and the help for its words. */
  messages: Messages;
  check(source: string, words: Words): SyntaxFault | null;
  /**
   * Returns true if these programs can all be run without a long pause for compiling. Otherwise it
   * compiles some of them, and should be called again later.
   */
  precompile(sources: string[], words: Words): boolean;
  /** The program must have passed `check`. It is not changed, and the run's cost is added to `meter`. */
  run(program: Program, words: Words, environment: Environment, meter: Meter): RunResult;
}
