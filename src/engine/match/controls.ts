// What seats and the host can do to a match, apart from playing it.
import { TIMES } from "../limits.ts";
import { problem } from "../problems.ts";
import type { PausedBy } from "../protocol.ts";
import { requireHost, seatAt } from "./access.ts";
import { concluded, Draft, runningPlay } from "./draft.ts";
import { playsItself } from "./presence.ts";
import { type Actor, type Match, type Step, withoutAccess, withSeat } from "./state.ts";

export function resign(match: Match, seat: number): Step {
  const draft = new Draft(match);
  if (seatAt(match, seat).resigned) throw problem("resigned");
  const events = match.game.resign(draft.state, seat, draft);
  const state = withSeat(draft.finish(), seat, { resigned: true });
  return { input: { type: "resign", seat }, state, events };
}

/** Ends the match, scored as it stands. */
export function endEarly(match: Match): Step {
  const ranks = match.game.standing(runningPlay(match).state, match.level);
  return { input: { type: "end" }, state: concluded(match, { ranks, reason: "ended" }) };
}

/** Hands a seat to a new token. Its old ones stop working. */
export function reissue(match: Match, seat: number, tokenHash: string): Step {
  const held = seatAt(match, seat);
  if (held.tokenHash === null) throw problem("seat_not_held");
  const state = withSeat(withoutAccess(match.state, seat), seat, {
    tokenHash,
    reissued: held.reissued + 1,
  });
  return { input: { type: "reissue", seat }, state };
}

export function rename(match: Match, seat: number, name: string): Step | null {
  if (seatAt(match, seat).name === name) return null;
  return { input: { type: "rename", seat }, state: withSeat(match.state, seat, { name }) };
}

export function announceRematch(match: Match, id: string): Step {
  return { input: { type: "rematch" }, state: { ...match.state, rematch: id } };
}

/** In whose name `actor` may pause and resume: the host's, or that of the only human. */
export function pauser(match: Match, actor: Actor): PausedBy {
  const humans = match.state.seats.filter(({ kind }) => kind === "human");
  const alone = actor.seat !== null && humans.length === 1 && match.state.pausedBy !== "host";
  if (!alone) requireHost(actor);
  runningPlay(match);
  return actor.host ? "host" : "player";
}

export function pause(match: Match, pausedBy: PausedBy): Step {
  return {
    input: { type: "pause", pausedBy },
    state: { ...match.state, status: "paused", pausedBy },
  };
}

export function resume(match: Match, now: number): Step {
  return {
    input: { type: "resume" },
    state: { ...match.state, status: "playing", pausedBy: null, due: now + TIMES.tick },
  };
}

/** Lets a real-time match that needs nobody run to its end without waiting for the clock. */
export function hurry(match: Match, now: number): Step {
  runningPlay(match);
  if (!match.game.realTime || !playsItself(match)) throw problem("needs_players");
  return { input: { type: "hurry" }, state: { ...resume(match, now).state, hurried: true } };
}
