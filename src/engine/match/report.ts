import type { Report } from "../classroom/protocol.ts";
import { LIMITS } from "../limits.ts";
import { lastError } from "./runner/programs.ts";
import type { Match } from "./state.ts";

/** A class keeps one for each pupil in a single row, and a program chooses much of its text. */
export function shortError(text: string | null | undefined): string | null {
  if (!text) return null;
  return text.length > LIMITS.errorLength ? `${text.slice(0, LIMITS.errorLength - 1)}…` : text;
}

/** What a match tells its class. */
export function reportOf(match: Match): Report {
  const { game, level, state } = match;
  const { play, status, result, seats, allowances } = state;
  if (!play) return { status, length: 0, ranks: [], errors: [] };
  return {
    status,
    length: game.length(play.state),
    ranks: result?.ranks ?? game.standing(play.state, level),
    together: result?.together,
    errors: seats.map((_, seat) => shortError(lastError(match, seat))),
    allowances,
  };
}
