// The endings that people ask for: a seat resigns or declines, or the host ends the match.
import { problem } from "../../problems.ts";
import { seatAt } from "../seats/access.ts";
import { type Match, type MatchState, type Step, withSeat } from "../state.ts";
import { hasMoved } from "./commands.ts";
import { concluded, runningPlay, WorkingCopy } from "./working-copy.ts";

function scoredAsItStands(match: Match): MatchState {
  const ranks = match.game.standing(runningPlay(match).state, match.level);
  return concluded(match, { ranks, reason: "ended" });
}

/** A class's match ends when its last pupil resigns, because its bots would play on at the class's cost. */
export function resign(match: Match, seat: number): Step {
  const copy = new WorkingCopy(match);
  if (seatAt(match, seat).resigned) throw problem("resigned");
  const events = match.game.resign(copy.state, seat, copy);
  const state = withSeat(copy.finish(), seat, { resigned: true });
  const abandoned =
    match.header.classroom &&
    state.status !== "over" &&
    state.seats.every(({ kind, resigned }) => kind !== "human" || resigned);
  return {
    input: { type: "resign", seat },
    state: abandoned ? scoredAsItStands({ ...match, state }) : state,
    events,
  };
}

/** A player answers a club's match with their first move, or by resigning. */
export function hasAnswered(match: Match, seat: number): boolean {
  return hasMoved(match, seat) || seatAt(match, seat).resigned;
}

/** A player may call a club's match off until they have answered, and its starter until everyone has. */
export function decline(match: Match, seat: number): Step {
  runningPlay(match);
  const { header, state } = match;
  const isUnanswered =
    seat === header.club?.starterSeat
      ? state.seats.some((_, other) => !hasAnswered(match, other))
      : !hasAnswered(match, seat);
  if (!header.club || !isUnanswered) throw problem("cannot_decline");
  const result = { ranks: state.seats.map(() => 1), reason: "declined", declinedBy: seat };
  return { input: { type: "decline", seat }, state: concluded(match, result) };
}

export function endEarly(match: Match): Step {
  return { input: { type: "end" }, state: scoredAsItStands(match) };
}
