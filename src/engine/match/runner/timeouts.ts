// What happens to players who take too long. All whose time runs out at the same moment are dealt with in one step.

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
import {
  alarmFor,
  clockDeadline,
  overdueAt,
  peopleOnClock,
  withTurnChanged,
  withTurns,
} from "./clock.ts";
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
    if (state.turns[seat] !== match.state.turns[seat]) continue;
    const step = passTurn({ ...match, state }, seat);
    state = withTurns({ ...match, state: step.state }, step, now);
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

function advanceStage(state: MatchState, seats: number[], stage: Turn["stage"]): Step {
  const advanced = seats.reduce((next, seat) => withTurnChanged(next, seat, { stage }), state);
  return { input: { type: "clock", stage }, state: advanced };
}

/** Runs at `clockDeadline`. It reminds the players, or does what the host chose for a turn that runs out. */
export function runClock(match: Match, now: number): Step {
  const { header, state } = match;
  const alarm = clockDeadline(match);
  if (alarm === null) throw new Error("No clock is running");
  const due = peopleOnClock(match).filter((seat) => alarmFor(match, seat) === alarm);
  const late = due.filter((seat) => overdueAt(match, seat) <= Math.max(now, alarm));
  if (late.length === 0) return advanceStage(state, due, "reminded");
  switch (header.settings.clock?.onExpiry) {
    case "skip":
      return skipTurns(match, late, now);
    case "lose":
      return loseOnTime(match, late);
    case "bot":
      // From this stage on, `controllerOf` gives the seats to a bot.
      return advanceStage(withMissed(state, late, "bot"), late, "expired");
    default:
      // The turn stays open until someone calls `skip`.
      return advanceStage(state, late, "expired");
  }
}

/** A player, or the host, ends the overdue turns of the others. */
export function skip(match: Match, actor: Actor, now: number): Step {
  requireSeatOrHost(actor);
  runningPlay(match);
  const late = peopleOnClock(match).filter(
    (seat) => seat !== actor.seat && overdueAt(match, seat) <= now,
  );
  if (late.length === 0) throw problem("not_overdue");
  return skipTurns(match, late, now);
}
