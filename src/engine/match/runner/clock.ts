// Turn clocks. A clock starts with its turn, stops during a pause, and runs out in `applyTimeout`.

import { diff } from "../../../sdk/game/patch.ts";
import type { Missed } from "../../api/types.ts";
import { TIMES } from "../../limits.ts";
import { problem } from "../../problems.ts";
import { resign } from "../controls.ts";
import { requireSeatOrHost } from "../seats/access.ts";
import {
  type Actor,
  type Match,
  type MatchState,
  type Step,
  type Turn,
  withSeat,
} from "../state.ts";
import { awaitedSeats, isPlayedByPerson } from "./controllers.ts";
import { runningPlay } from "./draft.ts";
import { passTurn } from "./turns.ts";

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

/** Stops the clock or lets it run on, without changing the time that is left. */
function stoppedIf(turn: Turn, stopped: boolean, now: number): Turn {
  const { stoppedAt } = turn;
  if (stoppedAt === null) return stopped ? { ...turn, stoppedAt: now } : turn;
  return stopped ? turn : { ...turn, since: turn.since + now - stoppedAt, stoppedAt: null };
}

/** Returns the turn that was running, or a new one if the step began it. */
function turnAfter(after: Match, step: Step, awaited: number[], now: number): Turn {
  const { game, header, state } = after;
  const key = `${game.length(state.play?.state)}:${awaited}`;
  // A seat can have two turns in a row within a round, and then only its pass tells them apart.
  const passed =
    game.pass !== undefined &&
    awaited.length === 1 &&
    diff(step.input.command, game.pass) === undefined;
  if (state.turn?.key !== key || passed) {
    const unready = header.settings.clock?.startsOnReady ?? false;
    return { key, since: now, stage: "running", stoppedAt: null, unready };
  }
  const moved = step.accepted?.some(({ seat }) => awaited.includes(seat));
  return moved && state.turn.unready ? { ...state.turn, unready: false } : state.turn;
}

/** The state of `after`, with its clock started, stopped or replaced as `step` requires. */
export function withTurn(after: Match, step: Step, now: number): MatchState {
  const { state } = after;
  const awaited = peopleToMove(after);
  if (awaited.length === 0) return state.turn ? { ...state, turn: null } : state;
  const next = turnAfter(after, step, awaited, now);
  const turn = stoppedIf(next, state.status === "paused" || next.unready, now);
  return turn === state.turn ? state : { ...state, turn };
}

/** The player has the shared device, so their clock may run. */
export function ready(match: Match, seat: number): Step | null {
  const { state } = match;
  if (!state.turn?.unready || !peopleToMove(match).includes(seat)) return null;
  return { input: { type: "ready" }, state: { ...state, turn: { ...state.turn, unready: false } } };
}

function runningSince({ state: { turn } }: Match): number | null {
  return turn && turn.stoppedAt === null ? turn.since : null;
}

export function deadlineOf(match: Match): number | null {
  const { clock } = match.header.settings;
  const since = runningSince(match);
  return clock && since !== null ? since + clock.seconds * 1000 : null;
}

/** Without a clock, a turn is overdue after a week. */
function overdueAt(match: Match): number | null {
  const since = runningSince(match);
  return deadlineOf(match) ?? (since === null ? null : since + TIMES.longestTurn);
}

/** From when pages offer to skip the turn. It is null if the clock ends turns by itself. */
export function skippableAt(match: Match): number | null {
  return (match.header.settings.clock?.onExpiry ?? "ask") === "ask" ? overdueAt(match) : null;
}

/** When the clock next needs the alarm. */
export function clockDeadline(match: Match): number | null {
  const { turn } = match.state;
  const due = deadlineOf(match);
  if (!turn || due === null || turn.stage === "expired") return null;
  const length = due - turn.since;
  const reminds = turn.stage === "running" && length >= SHORTEST_REMINDED;
  return reminds ? due - Math.min(EARLIEST_REMINDER, length / 4) : due;
}

function withMissed(step: Step, seat: number, missed: Missed): Step {
  return { ...step, state: withSeat(step.state, seat, { missed }) };
}

function loseOnTime(match: Match, seat: number): Step {
  const step = withMissed(resign(match, seat), seat, "lost");
  const { result } = step.state;
  if (result?.reason !== "resigned") return step;
  return { ...step, state: { ...step.state, result: { ...result, reason: "timeout" } } };
}

/** Runs at the clock's deadline. It reminds the player, or deals with the turn as the host chose. */
export function applyTimeout(match: Match, now: number): Step {
  const { header, state } = match;
  const [seat] = awaitedPeople(match);
  if (seat === undefined || !state.turn) throw new Error("No clock is running");
  const due = deadlineOf(match) ?? now;
  const stage = clockDeadline(match) !== due && now < due ? "reminded" : "expired";
  const onExpiry = stage === "expired" && header.settings.clock?.onExpiry;
  if (onExpiry === "skip") return withMissed(passTurn(match, seat), seat, "skipped");
  if (onExpiry === "lose") return loseOnTime(match, seat);
  const turn: Turn = { ...state.turn, stage };
  const step = { input: { type: "clock", stage }, state: { ...state, turn } };
  return onExpiry === "bot" ? withMissed(step, seat, "bot") : step;
}

/** Another player, or the host, ends an overdue turn. */
export function skip(match: Match, actor: Actor, now: number): Step {
  requireSeatOrHost(actor);
  runningPlay(match);
  const seat = awaitedPeople(match).find((awaited) => awaited !== actor.seat);
  if (seat === undefined || now < (overdueAt(match) ?? Infinity)) throw problem("not_overdue");
  return withMissed(passTurn(match, seat), seat, "skipped");
}
