// A match can be paused by its host, by the only person in it, or by all of its players together.

import type { PausedBy } from "../../api/types.ts";
import { TIMES } from "../../limits.ts";
import { problem } from "../../problems.ts";
import { requireHost, requireSeat, requireSeatOrHost } from "../seats/access.ts";
import type { Actor, Match, Step } from "../state.ts";
import { isPlayedByPerson } from "./controllers.ts";
import { runningPlay } from "./working-copy.ts";

export function pause(match: Match, pausedBy: PausedBy): Step {
  return {
    input: { type: "pause", pausedBy },
    state: { ...match.state, status: "paused", pausedBy, pauseAsked: [] },
  };
}

export function resume(match: Match, now: number): Step {
  return {
    input: { type: "resume" },
    state: { ...match.state, status: "playing", pausedBy: null, due: now + TIMES.tick },
  };
}

function isAlone({ state }: Match, { seat }: Actor): boolean {
  const humans = state.seats.filter(({ kind }) => kind === "human");
  return seat !== null && humans.length === 1 && state.pausedBy !== "host";
}

export function pauseAs(match: Match, actor: Actor): Step | null {
  if (!isAlone(match, actor)) requireHost(actor);
  runningPlay(match);
  const by = actor.host ? "host" : "player";
  return match.state.pausedBy === by ? null : pause(match, by);
}

/** Any player can end a pause that the players agreed on, so none can hold the others up. */
export function resumeAs(match: Match, actor: Actor, now: number): Step | null {
  const agreed = actor.seat !== null && match.state.pausedBy === "player";
  if (!agreed && !isAlone(match, actor)) requireHost(actor);
  runningPlay(match);
  return match.state.status === "paused" ? resume(match, now) : null;
}

/** The match pauses once everyone who is still playing has asked. One "no" withdraws every request. */
export function askForPause(match: Match, actor: Actor, on: boolean): Step | null {
  requireSeatOrHost(actor);
  if (match.header.classroom) requireHost(actor);
  runningPlay(match);
  const { state } = match;
  const before = state.pauseAsked;
  const input = { type: "askForPause", on };
  if (!on) return before.length === 0 ? null : { input, state: { ...state, pauseAsked: [] } };
  const seat = requireSeat(actor);
  if (state.seats[seat]?.resigned) throw problem("resigned");
  if (state.status === "paused" || before.includes(seat)) return null;
  const pauseAsked = [...before, seat];
  const agreed = state.seats.every(
    ({ resigned, away }, other) =>
      !isPlayedByPerson(match, other) || resigned || away || pauseAsked.includes(other),
  );
  return agreed ? pause(match, "player") : { input, state: { ...state, pauseAsked } };
}
