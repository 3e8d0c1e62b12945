import type { Result, Status } from "../../sdk/game/contract.ts";
import type { Report } from "../api/types.ts";
import { LIMITS } from "../limits.ts";
import { missionInfo } from "./missions.ts";
import { hasMoved } from "./runner/commands.ts";
import { awaitedSeats } from "./runner/controllers.ts";
import { hasAnswered } from "./runner/endings.ts";
import { lastError } from "./runner/programs.ts";
import type { Match, Step } from "./state.ts";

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

/** What a match tells its club. */
export interface ClubReport {
  status: Status;
  awaiting: number[];
  /** Whether each seat has moved. */
  moved: boolean[];
  /** Whether each seat has moved or resigned. */
  answered: boolean[];
  result: Result | null;
  /** When the match last changed. */
  at: number;
}

export function clubReportOf(match: Match): ClubReport {
  const { status, seats, result, activeAt } = match.state;
  const moved = seats.map((_, seat) => hasMoved(match, seat));
  const answered = seats.map((_, seat) => hasAnswered(match, seat));
  return { status, awaiting: awaitedSeats(match), moved, answered, result, at: activeAt };
}

/** Whether another object has to record the result, and has not confirmed that yet. */
export function owesResult({ header, state }: Match): boolean {
  return Boolean(header.club ?? header.daily) && state.status === "over" && !state.delivered;
}

export function markDelivered({ state }: Match): Step {
  return { input: { type: "delivered" }, state: { ...state, delivered: true } };
}
