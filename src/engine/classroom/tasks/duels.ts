// In a duel, a pupil's program has to beat one bot in some of ten matches.
import type { Game, Result } from "../../../sdk/game/contract.ts";
import { LIMITS } from "../../limits.ts";

/** Where a game needs more than two seats, the bot takes all but one, and the program has to beat it in each. */
export function duelSeats({ seats }: Pick<Game, "seats">): number {
  return Math.max(2, seats.min);
}

/** The program changes seats with each match, because a game may favour one. */
export function programSeat(game: Pick<Game, "seats">, match: number): number {
  return match % duelSeats(game);
}

/** A draw is not a win. */
export function hasBeaten({ ranks }: Pick<Result, "ranks">, seat: number): boolean {
  return ranks.every((rank, other) => (rank === 1) === (other === seat));
}

/** Lists the wins that one, two and three stars take. */
export function winsForStars(asked: number): number[] {
  return [asked, Math.ceil((asked + LIMITS.duelMatches) / 2), LIMITS.duelMatches];
}

export function duelStars(asked: number, wins: number): number {
  return winsForStars(asked).filter((needed) => wins >= needed).length;
}
