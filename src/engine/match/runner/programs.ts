// The programs of a match: checking them, giving them to pieces and reading their errors.
import { describeNote, recordPrinted } from "../../../programs/journal.ts";
import { runtimeFor } from "../../../programs/runtimes.ts";
import { isTooLarge, SIZE_LIMIT } from "../../../programs/size.ts";
import type { Game } from "../../../sdk/game/contract.ts";
import {
  type Assignment,
  CODE_LANGUAGES,
  LANGUAGES,
  type Language,
  NO_PROGRAMS,
  type SeatPrograms,
  type Source,
  type Words,
} from "../../../sdk/game/programs.ts";
import { messagesOf } from "../../messages.ts";
import { problem, ruleProblem } from "../../problems.ts";
import type { Match, MatchState, Seat } from "../state.ts";

type Programs = MatchState["programs"];

const NO_WORDS: Words = { actions: {}, operators: [], values: [] };
/** In a game without words, a seat is one piece, which has this number. */
const WHOLE_SEAT = 0;

export function wordsOf(game: Pick<Game, "programs">): Words {
  return game.programs?.words ?? NO_WORDS;
}

export function languagesOf(game: Pick<Game, "programs">): readonly Language[] {
  return game.programs ? LANGUAGES : CODE_LANGUAGES;
}

function piecesOf(game: Game, state: unknown, seat: number): number[] {
  return game.programs?.pieces(state, seat) ?? [WHOLE_SEAT];
}

function activePiece(game: Game, state: unknown, seat: number): number | null {
  if (game.programs) return game.programs.activePiece(state, seat);
  const isActive = game.realTime ? !game.isOut?.(state, seat) : game.awaiting(state).includes(seat);
  return isActive ? WHOLE_SEAT : null;
}

/** A script's language is left out, as it was in every match before there were others. */
export function sourceOf(source: string, language: Language | undefined): Source {
  return language && language !== "script" ? { source, language } : { source };
}

/** Refuses a program that is sent outside a command, such as with a join. */
export function checkProgram(game: Game, { source, language = "script" }: Source): void {
  if (!languagesOf(game).includes(language)) throw problem("no_programs");
  if (isTooLarge(source)) throw problem("program_too_large", SIZE_LIMIT);
  const fault = runtimeFor(language).check(source, wordsOf(game));
  if (fault) throw ruleProblem(game, fault);
}

/** The notes about the seat's earlier programs are dropped, because their line numbers no longer apply. */
export function withAssignment(
  { byPiece, journal }: SeatPrograms,
  { piece, source, language }: Assignment,
): SeatPrograms {
  const { [piece]: _replaced, ...others } = byPiece;
  return {
    byPiece:
      source === null
        ? others
        : { ...others, [piece]: { ...sourceOf(source, language), memory: null } },
    journal: { ...journal, notes: {}, error: null },
  };
}

export function withPrinted(programs: SeatPrograms, round: number, lines: string[]): SeatPrograms {
  return { ...programs, journal: recordPrinted(programs.journal, round, lines) };
}

/** Gives the program that each seat joined with to all of that seat's pieces. */
export function startingPrograms(game: Game, state: unknown, seats: Seat[]): Programs {
  const programs: Programs = {};
  for (const [seat, { program: source, language }] of seats.entries()) {
    if (source === null) continue;
    const assignments = piecesOf(game, state, seat).map((piece) => ({ piece, source, language }));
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
  const piece = (byPiece && activePiece(game, state, seat)) ?? null;
  return piece !== null && byPiece?.[piece] ? piece : null;
}

/** Whether every piece of the seat has a program, so that the seat plays on with nobody there. */
export function isFullyProgrammed({ game, state }: Match, seat: number): boolean {
  const pieces = state.play && piecesOf(game, state.play.state, seat);
  return pieces?.every((piece) => state.programs[seat]?.byPiece[piece]) ?? false;
}

/** The latest run-time error of the seat's programs, as an English sentence with its line. */
export function lastError({ game, state }: Match, seat: number): string | null {
  const error = state.programs[seat]?.journal.error;
  return error ? describeNote(messagesOf(game), error) : null;
}
