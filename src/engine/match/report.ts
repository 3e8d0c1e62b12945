import type { Report } from "../api/types.ts";
import { LIMITS } from "../limits.ts";
import { missionInfo } from "./missions.ts";
import { lastError } from "./runner/programs.ts";
import type { Match } from "./state.ts";

/** A class keeps every pupil's latest error in one row, and a program can make an error's text very long. */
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
    stars: missionInfo(match)?.outcome?.stars,
    errors: seats.map((_, seat) => shortError(lastError(match, seat))),
    allowances,
  };
}
