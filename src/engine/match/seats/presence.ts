import { TIMES } from "../../limits.ts";
import { isFullyProgrammed } from "../runner/programs.ts";
import type { Actor, Match, MatchState } from "../state.ts";

/** The key under which an actor's presence is kept; null for a spectator. */
export function presenceKey({ seat, host }: Actor): string | null {
  if (seat !== null) return String(seat);
  return host ? "host" : null;
}

function needsHolder(match: Match, seat: number): boolean {
  return match.state.seats[seat]?.kind === "human" && !isFullyProgrammed(match, seat);
}

/** Whether programs and bots play every seat. */
export function playsItself(match: Match): boolean {
  return match.state.seats.every((_, index) => !needsHolder(match, index));
}

/** Takes in when seats were last seen, and marks those that are away. */
export function withPresence(match: Match, sightings: MatchState["seen"], now: number): MatchState {
  const seen = { ...match.state.seen };
  for (const [key, time] of Object.entries(sightings)) seen[key] = Math.max(time, seen[key] ?? 0);
  const seats = match.state.seats.map((seat, index) => {
    const away = needsHolder(match, index) && now - (seen[index] ?? 0) > TIMES.presence;
    return away === seat.away ? seat : { ...seat, away };
  });
  return { ...match.state, seen, seats };
}

export function isDeserted(match: Match, now: number): boolean {
  const latest = Math.max(0, ...Object.values(match.state.seen));
  return now - latest > TIMES.presence && !playsItself(match);
}
