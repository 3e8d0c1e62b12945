// What happens to players who take too long. All who are late in one turn are dealt with in one step.

import { at } from "../../../sdk/game/json.ts";
import type { Missed } from "../../api/types.ts";
import { problem } from "../../problems.ts";
import { requireSeatOrHost } from "../seats/access.ts";
import {
  type Actor,
  type Match,
  type MatchState,
  type Step,
  type Turn,
  withSeat,
} from "../state.ts";
import { clockDeadline, deadlineOf, overdueAt, peopleOnClock, withTurn } from "./clock.ts";
import { resign } from "./endings.ts";
import { passTurn } from "./turns.ts";
import { runningPlay } from "./working-copy.ts";

function withMissed(state: MatchState, seats: number[], missed: Missed): MatchState {
  return seats.reduce((next, seat) => withSeat(next, seat, { missed }), state);
}

function skipTurns(match: Match, seats: number[], now: number): Step {
  let { state } = match;
  const events: unknown[] = [];
  for (const seat of seats) {
    // An earlier seat's pass may have ended the turn for all of them.
    if (state.turn?.since !== match.state.turn?.since || !state.turn?.awaited.includes(seat))
      continue;
    const step = passTurn({ ...match, state }, seat);
    state = withTurn({ ...match, state: step.state }, step, now);
    events.push(...(step.events ?? []));
  }
  return { input: { type: "skip", seats }, state: withMissed(state, seats, "skipped"), events };
}

/** If this ends the match, the seats share the lowest of their ranks, so none wins by being resigned last. */
function loseOnTime(match: Match, seats: number[]): Step {
  let { state } = match;
  const events: unknown[] = [];
  for (const seat of seats) {
    if (state.status === "over") break;
    const step = resign({ ...match, state }, seat);
    state = step.state;
    events.push(...(step.events ?? []));
  }
  const step = {
    input: { type: "timeout", seats },
    state: withMissed(state, seats, "lost"),
    events,
  };
  const { result } = state;
  if (!result) return step;
  const lowest = Math.max(...seats.map((seat) => at(result.ranks, seat)));
  const ranks = result.ranks.map((rank, seat) => (seats.includes(seat) ? lowest : rank));
  const reason = result.reason === "resigned" ? "timeout" : result.reason;
  return { ...step, state: { ...step.state, result: { ...result, ranks, reason } } };
}

function advanceStage(state: MatchState, turn: Turn, stage: Turn["stage"]): Step {
  return { input: { type: "clock", stage }, state: { ...state, turn: { ...turn, stage } } };
}

/** Runs at `clockDeadline`. It reminds the players, or does what the host chose for a turn that runs out. */
export function runClock(match: Match, now: number): Step {
  const { header, state } = match;
  const due = deadlineOf(match);
  if (due === null || !state.turn) throw new Error("No clock is running");
  if (clockDeadline(match) !== due && now < due) return advanceStage(state, state.turn, "reminded");
  const late = peopleOnClock(match);
  switch (header.settings.clock?.onExpiry) {
    case "skip":
      return skipTurns(match, late, now);
    case "lose":
      return loseOnTime(match, late);
    case "bot":
      // From this stage on, `controllerOf` gives the seats to a bot.
      return advanceStage(withMissed(state, late, "bot"), state.turn, "expired");
    default:
      // The turn stays open until someone calls `skip`.
      return advanceStage(state, state.turn, "expired");
  }
}

/** A player, or the host, ends the overdue turns of the others. */
export function skip(match: Match, actor: Actor, now: number): Step {
  requireSeatOrHost(actor);
  runningPlay(match);
  const late = peopleOnClock(match).filter((seat) => seat !== actor.seat);
  if (late.length === 0 || now < (overdueAt(match) ?? Infinity)) throw problem("not_overdue");
  return skipTurns(match, late, now);
}
