// Who is at a real-time match. It pauses when nobody is, and a bot may play for a seat that is away.
import { TIMES } from "../../limits.ts";
import { isPlayedByPerson } from "../runner/controllers.ts";
import { isFullyProgrammed } from "../runner/programs.ts";
import type { Actor, IsPresent, Match, MatchState } from "../state.ts";

/** The key under which an actor's presence is kept. A spectator has none. */
export function presenceKey({ seat, host }: Actor): string | null {
  if (seat !== null) return String(seat);
  return host ? "host" : null;
}

/** A seat that its player has left to a bot or to programs plays on without them, and is never away. */
function needsPerson(match: Match, seat: number): boolean {
  return isPlayedByPerson(match, seat) && !isFullyProgrammed(match, seat);
}

/** Whether programs and bots play every seat. */
export function playsItself(match: Match): boolean {
  return match.state.seats.every((_, seat) => !needsPerson(match, seat));
}

/** Records when seats were last seen, and marks those that are away. */
export function withPresence(match: Match, lastSeen: MatchState["seen"], now: number): MatchState {
  const seen = { ...match.state.seen };
  for (const [key, time] of Object.entries(lastSeen)) seen[key] = Math.max(time, seen[key] ?? 0);
  const seats = match.state.seats.map((seat, index) => {
    const away = now - (seen[index] ?? 0) > TIMES.presence && needsPerson(match, index);
    return away === seat.away ? seat : { ...seat, away };
  });
  return { ...match.state, seen, seats };
}

/** Whether a match that waits for people can go on, now that this actor is there. */
export function endsWait({ state }: Match, actor: Actor, isPresent: IsPresent): boolean {
  if (presenceKey(actor) === null) return false;
  if (state.pausedBy !== "arrivals") return state.pausedBy === "absence";
  return state.seats.every(({ resigned }, seat) => resigned || isPresent(seat));
}

/** Whether the match needs a person, and nobody has been there for a while. */
export function isAbandoned(match: Match, now: number): boolean {
  const latest = Math.max(0, ...Object.values(match.state.seen));
  return now - latest > TIMES.presence && !playsItself(match);
}
