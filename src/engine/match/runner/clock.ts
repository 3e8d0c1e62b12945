// Turn clocks. A clock starts with its turn and stops during a pause. timeouts.ts deals with one that ran out.

import { diff } from "../../../sdk/game/patch.ts";
import { TIMES } from "../../limits.ts";
import type { Match, MatchState, Step, Turn } from "../state.ts";
import { awaitedSeats, isOnClock, isPlayedByPerson } from "./controllers.ts";

/** A reminder comes when a quarter of the time is left, but no earlier than this before the end. */
const EARLIEST_REMINDER = 12 * 3_600_000;
const SHORTEST_REMINDED = 600_000;

/** The people whose move it is, or will be when a pause ends. */
function peopleToMove(match: Match): number[] {
  return awaitedSeats(match).filter((seat) => isPlayedByPerson(match, seat));
}

/** The people whose move it is. */
export function awaitedPeople(match: Match): number[] {
  return match.state.status === "playing" ? peopleToMove(match) : [];
}

/** The people whose time is running. */
export function peopleOnClock(match: Match): number[] {
  return awaitedPeople(match).filter((seat) => isOnClock(match, seat));
}

function waitsForReady({ header }: Match, turn: Turn): boolean {
  return Boolean(header.settings.clock?.startsOnReady) && turn.readySeat === null;
}

/** Stops the clock or lets it run on, without changing the time that is left. */
function stoppedIf(turn: Turn, stopped: boolean, now: number): Turn {
  const { stoppedAt } = turn;
  if (stoppedAt === null) return stopped ? { ...turn, stoppedAt: now } : turn;
  return stopped ? turn : { ...turn, since: turn.since + now - stoppedAt, stoppedAt: null };
}

/**
 * A turn lasts until the last of its seats has finished. That depends only on the game, so no player gains
 * time by changing what controls their seat. On a shared device, each seat has a turn of its own.
 */
function isUnfinished({ game }: Match, turn: Turn, { input }: Step, awaited: number[]): boolean {
  if (turn.readySeat !== null && !awaited.includes(turn.readySeat)) return false;
  const stillAwaited = awaited.filter((seat) => turn.awaited.includes(seat));
  if (stillAwaited.some((seat) => seat !== input.seat)) return true;
  // A seat can have two turns in a row within a round. Only its pass, or its program's turn, tells them apart.
  const passed =
    input.type === "turn" ||
    (game.pass !== undefined && diff(input.command, game.pass) === undefined);
  return stillAwaited.length === awaited.length && !passed;
}

/** Returns the turn that was running, or a new one if the step began it. */
function turnAfter(after: Match, step: Step, awaited: number[], now: number): Turn {
  const { play, turn } = after.state;
  const round = after.game.length(play?.state);
  if (turn?.round !== round || !isUnfinished(after, turn, step, awaited))
    return { round, awaited, since: now, stage: "running", stoppedAt: null, readySeat: null };
  const moved = step.accepted?.find(({ seat }) => awaited.includes(seat));
  const readySeat = moved && waitsForReady(after, turn) ? moved.seat : turn.readySeat;
  return { ...turn, awaited, readySeat };
}

/** The state of `after`, with its clock started, stopped or replaced as `step` requires. */
export function withTurn(after: Match, step: Step, now: number): MatchState {
  const { game, state } = after;
  const awaited = state.play && state.status !== "over" ? game.awaiting(state.play.state) : [];
  if (awaited.length === 0) return state.turn ? { ...state, turn: null } : state;
  const turn = turnAfter(after, step, awaited, now);
  const isStopped = state.status === "paused" || waitsForReady(after, turn);
  return { ...state, turn: stoppedIf(turn, isStopped, now) };
}

/** The player has the shared device, so their clock may run. */
export function ready(match: Match, seat: number): Step | null {
  const { state } = match;
  const { turn } = state;
  if (!turn || !waitsForReady(match, turn) || !peopleToMove(match).includes(seat)) return null;
  return { input: { type: "ready" }, state: { ...state, turn: { ...turn, readySeat: seat } } };
}

function runningSince(match: Match): number | null {
  const { turn } = match.state;
  return turn?.stoppedAt === null && peopleOnClock(match).length > 0 ? turn.since : null;
}

export function deadlineOf(match: Match): number | null {
  const { clock } = match.header.settings;
  const since = runningSince(match);
  return clock && since !== null ? since + clock.seconds * 1000 : null;
}

/** Without a clock, a turn is overdue after a week. */
export function overdueAt(match: Match): number | null {
  const since = runningSince(match);
  return deadlineOf(match) ?? (since === null ? null : since + TIMES.longestTurn);
}

/** From when pages offer to skip the turn. It is null if the clock ends turns by itself. */
export function skippableAt(match: Match): number | null {
  return (match.header.settings.clock?.onExpiry ?? "ask") === "ask" ? overdueAt(match) : null;
}

/** When the clock next needs the alarm, for its reminder or because it runs out. */
export function clockDeadline(match: Match): number | null {
  const { turn } = match.state;
  const due = deadlineOf(match);
  if (!turn || due === null || turn.stage === "expired") return null;
  const length = due - turn.since;
  const reminds = turn.stage === "running" && length >= SHORTEST_REMINDED;
  return reminds ? due - Math.min(EARLIEST_REMINDER, length / 4) : due;
}
