// Turn clocks. A clock starts with its turn, so time in the lobby or under a pause costs nothing.

import { TIMES } from "../limits.ts";
import { diff } from "../patch.ts";
import { problem } from "../problems.ts";
import { requireSeatOrHost } from "./access.ts";
import { resign } from "./controls.ts";
import { runningPlay } from "./draft.ts";
import type { Actor, Match, MatchState, Step } from "./state.ts";
import { passTurn } from "./turns.ts";

/** A reminder comes when a quarter of the time is left, but no earlier than this before the end. */
const EARLIEST_REMINDER = 12 * 3_600_000;
const SHORTEST_REMINDED = 600_000;

/** The people whose move it is. */
export function awaitedHumans({ game, state }: Match): number[] {
  if (state.status !== "playing" || !state.play) return [];
  return game.awaiting(state.play.state).filter((seat) => state.seats[seat]?.kind === "human");
}

/** The state of `after`, with a new turn noted if `step` began one. */
export function withTurn(after: Match, step: Step, now: number): MatchState {
  const { game, state } = after;
  const awaited = awaitedHumans(after);
  if (awaited.length === 0) return state.turn ? { ...state, turn: null } : state;
  const key = `${game.length(state.play?.state)}:${awaited}`;
  // A seat can follow itself within a round, and then only its pass tells the turns apart.
  const passed =
    game.pass !== undefined &&
    awaited.length === 1 &&
    diff(step.input.command, game.pass) === undefined;
  return state.turn?.key === key && !passed
    ? state
    : { ...state, turn: { key, since: now, stage: "running" } };
}

export function deadlineOf({ header, state }: Match): number | null {
  const { clock } = header.settings;
  return clock && state.turn ? state.turn.since + clock.seconds * 1000 : null;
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

/** What the clock does at its deadline: remind, or settle the turn as the host chose. */
export function strike(match: Match, now: number): Step {
  const { header, state } = match;
  const [seat] = awaitedHumans(match);
  if (seat === undefined || !state.turn) throw new Error("No clock is running");
  const due = deadlineOf(match) ?? now;
  const stage = clockDeadline(match) !== due && now < due ? "reminded" : "expired";
  const onExpiry = stage === "expired" && header.settings.clock?.onExpiry;
  if (onExpiry === "skip") return passTurn(match, seat);
  if (onExpiry === "lose") return resign(match, seat);
  return { input: { type: "clock", stage }, state: { ...state, turn: { ...state.turn, stage } } };
}

/** Another player, or the host, ends an overdue turn. Without a clock, a turn is overdue after a week. */
export function skip(match: Match, actor: Actor, now: number): Step {
  requireSeatOrHost(actor);
  runningPlay(match);
  const seat = awaitedHumans(match).find((awaited) => awaited !== actor.seat);
  const due = deadlineOf(match) ?? (match.state.turn?.since ?? now) + TIMES.longestTurn;
  if (seat === undefined || now < due) throw problem("not_overdue");
  return passTurn(match, seat);
}
