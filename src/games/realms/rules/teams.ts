// Seats with the same team number are allies. Without teams, each seat has a number of its own.
import type { GameMap } from "./types.ts";

type Teams = Pick<GameMap, "teams">;

/** Checks whether `owner` is the seat itself or one of its allies. Monsters and neutral castles have no owner. */
export function isFriend({ teams }: Teams, seat: number, owner: number | null): boolean {
  return owner !== null && teams[owner] === teams[seat];
}

/** Lists the seat and its allies. */
export function teamSeats(map: Teams, seat: number): number[] {
  return [...map.teams.keys()].filter((other) => isFriend(map, seat, other));
}

export function hasAllies({ teams }: Teams): boolean {
  return new Set(teams).size < teams.length;
}
