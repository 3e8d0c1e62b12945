// The programs of a match: checking them, giving them to pieces, running them and reading their errors.
import { describeNote, recordPrinted, recordRun } from "../../../programs/journal.ts";
import { runtimeFor } from "../../../programs/runtimes.ts";
import { isTooLarge, SIZE_LIMIT } from "../../../programs/size.ts";
import type { Game } from "../../../sdk/game/contract.ts";
import { at } from "../../../sdk/game/json.ts";
import {
  type Assignment,
  type Environment,
  type Meter,
  NO_PROGRAMS,
  type Outcome,
  type SeatPrograms,
  type Words,
} from "../../../sdk/game/programs.ts";
import { messagesOf } from "../../messages.ts";
import { problem, ruleProblem } from "../../problems.ts";
import type { Match, MatchState, Seat } from "../state.ts";

type Programs = MatchState["programs"];

/** Refuses a program that is sent outside a command, such as with a join. */
export function checkProgram(game: Game, source: string): void {
  if (!game.programs) throw problem("no_programs");
  if (isTooLarge(source)) throw problem("program_too_large", SIZE_LIMIT);
  const fault = runtimeFor().check(source, game.programs.words);
  if (fault) throw ruleProblem(game, fault);
}

/** The notes about the seat's earlier programs are dropped, because their line numbers no longer apply. */
export function withAssignment(
  { byPiece, journal }: SeatPrograms,
  { piece, source }: Assignment,
): SeatPrograms {
  const { [piece]: _replaced, ...others } = byPiece;
  return {
    byPiece: source === null ? others : { ...others, [piece]: { source, memory: null } },
    journal: { ...journal, notes: {}, error: null },
  };
}

export function withPrinted(programs: SeatPrograms, round: number, lines: string[]): SeatPrograms {
  return { ...programs, journal: recordPrinted(programs.journal, round, lines) };
}

/** Gives the program that each seat joined with to all of that seat's pieces. */
export function startingPrograms(game: Game, state: unknown, seats: Seat[]): Programs {
  const programs: Programs = {};
  for (const [seat, { program: source }] of seats.entries()) {
    if (source === null) continue;
    const assignments =
      game.programs?.pieces(state, seat).map((piece) => ({ piece, source })) ?? [];
    programs[seat] = assignments.reduce(withAssignment, NO_PROGRAMS);
  }
  return programs;
}

/**
 * The seat's active piece, if a program plays it. No program runs while its seat has a stand-in. A step
 * that is under way passes its own game state and programs.
 */
export function programmedPiece(
  { game, state: { seats, play, programs: stored } }: Match,
  seat: number,
  state: unknown = play?.state,
  programs: Programs = stored,
): number | null {
  if (seats[seat]?.standIn) return null;
  const byPiece = programs[seat]?.byPiece;
  const piece = (byPiece && game.programs?.activePiece(state, seat)) ?? null;
  return piece !== null && byPiece?.[piece] ? piece : null;
}

/** Whether every piece of the seat has a program, so that the seat plays on with nobody there. */
export function isFullyProgrammed({ game, state }: Match, seat: number): boolean {
  const pieces = state.play && game.programs?.pieces(state.play.state, seat);
  return pieces?.every((piece) => state.programs[seat]?.byPiece[piece]) ?? false;
}

/** Runs one piece's program. Returns the seat's programs with that one's new memory and output. */
export function runPiece(
  { byPiece, journal }: SeatPrograms,
  piece: number,
  words: Words,
  environment: Environment,
  meter: Meter,
): { programs: SeatPrograms; outcome: Outcome } {
  const program = at(byPiece, piece);
  const result = runtimeFor().run(program, words, environment, meter);
  const programs = {
    byPiece: { ...byPiece, [piece]: { source: program.source, memory: result.memory } },
    journal: recordRun(journal, result, environment),
  };
  return { programs, outcome: result.outcome };
}

/** The latest run-time error of the seat's programs, as an English sentence with its line. */
export function lastError({ game, state }: Match, seat: number): string | null {
  const error = state.programs[seat]?.journal.error;
  return error ? describeNote(messagesOf(game), error) : null;
}
