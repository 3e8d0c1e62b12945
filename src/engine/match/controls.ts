// What seats and the host can do to a match, apart from playing and pausing it.
import type { SeatHolder } from "../group/matches.ts";
import { problem } from "../problems.ts";
import { concluded, Draft, runningPlay } from "./runner/draft.ts";
import { resume } from "./runner/pauses.ts";
import { seatAt } from "./seats/access.ts";
import { nameFields } from "./seats/naming.ts";
import { playsItself } from "./seats/presence.ts";
import { type Match, type MatchState, type Step, withoutAccess, withSeat } from "./state.ts";

function scoredAsItStands(match: Match): MatchState {
  const ranks = match.game.standing(runningPlay(match).state, match.level);
  return concluded(match, { ranks, reason: "ended" });
}

/** A class's match ends when its last pupil resigns, because its bots would play on at the class's cost. */
export function resign(match: Match, seat: number): Step {
  const draft = new Draft(match);
  if (seatAt(match, seat).resigned) throw problem("resigned");
  const events = match.game.resign(draft.state, seat, draft);
  const state = withSeat(draft.finish(), seat, { resigned: true });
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

/** Gives a seat a new token, and revokes its old ones. The other seats are told, except in a class. */
export function reissue(match: Match, seat: number, tokenHash: string): Step | null {
  const held = seatAt(match, seat);
  if (held.tokenHash === null) throw problem("seat_not_held");
  if (held.tokenHash === tokenHash) return null;
  const reissued = held.reissued + (match.header.classroom ? 0 : 1);
  const state = withSeat(withoutAccess(match.state, seat), seat, { tokenHash, reissued });
  return { input: { type: "reissue", seat }, state };
}

function rename(match: Match, seat: number, name: string): Step | null {
  if (seatAt(match, seat).name === name) return null;
  const named = nameFields(match.state.seats, seat, name);
  return { input: { type: "rename", seat }, state: withSeat(match.state, seat, named) };
}

/** Returns the next step that updates a seat to what its group knows, or null once it is up to date. */
export function reseat(
  match: Match,
  seat: number,
  { name, tokenHash, gone }: SeatHolder,
): Step | null {
  const resigns = gone && match.state.status !== "over" && !seatAt(match, seat).resigned;
  return (
    reissue(match, seat, tokenHash) ??
    rename(match, seat, name) ??
    (resigns ? resign(match, seat) : null)
  );
}

/** Lets a real-time match that needs nobody run to its end without waiting for the clock. */
export function hurry(match: Match, now: number): Step | null {
  runningPlay(match);
  if (!match.game.realTime || !playsItself(match)) throw problem("needs_players");
  if (match.state.hurried && match.state.status === "playing") return null;
  return { input: { type: "hurry" }, state: { ...resume(match, now).state, hurried: true } };
}
