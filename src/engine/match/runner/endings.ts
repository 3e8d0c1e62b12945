// The two endings that people ask for: a seat resigns, or the host ends the match.
import { problem } from "../../problems.ts";
import { seatAt } from "../seats/access.ts";
import { type Match, type MatchState, type Step, withSeat } from "../state.ts";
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

export function endEarly(match: Match): Step {
  return { input: { type: "end" }, state: scoredAsItStands(match) };
}
