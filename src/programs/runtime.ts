// The interface between the engine and a programming language.
import type { Rejection } from "../sdk/game/contract.ts";
import type { Environment, Meter, Outcome, Printed, Program, Words } from "../sdk/game/programs.ts";
import type { Messages, Params } from "../sdk/game/text.ts";

/** This much fuel takes about as long as one of the calculations that a meter counts. */
export const FUEL_PER_CALCULATION = 8;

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
  /** These are what `act` returned. They have not been checked. */
  commands?: unknown[];
  /** This is what the game's text function returned. */
  reply?: string;
}

/** This is what a Python or JavaScript program may know and use during one call. */
export interface SeatAccess {
  /** A program that starts in this call seeds its random numbers with this. */
  seed: number;
  fuel: number;
  /** Its variables may take this much memory between two calls. */
  keptBytes: number;
  view(): unknown;
  legal(): unknown;
  level(): unknown;
  /** Returns the argument of the game's text function. */
  text(): unknown;
  /** An observer is told the line before each of the game's words, and each line of output as it is printed. */
  observer?: { reached(line: number): void; printed(text: string, line: number): void };
}

/** A runtime is deterministic, and bounds every run by counting work instead of time. */
export interface Runtime {
  /** The English sentences of its faults and notes, and the help for its words. */
  messages: Messages;
  check(source: string, words: Words): SyntaxFault | null;
  /**
   * Returns true if these programs can all be run without a long pause for compiling or for recalling their
   * variables. Otherwise it prepares some of them, and should be called again later.
   */
  precompile(programs: Program[], words: Words): boolean;
  /** The program must have passed `check`. It is not changed, and the run's cost is added to `meter`. */
  run(
    program: Program,
    words: Words,
    environment: Environment,
    meter: Meter,
    seat: SeatAccess,
  ): RunResult;
}
