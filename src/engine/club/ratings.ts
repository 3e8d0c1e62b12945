// Ratings and the head-to-head record. OpenSkill's model rates matches of any number of players.
import { rate, rating } from "openskill";
import { at } from "../../sdk/game/json.ts";
import type { ClubMember, Skill } from "./state.ts";

const NEWCOMER: Skill = { ...rating(), played: 0 };
/** A first win against another newcomer is worth about 50 points on this scale. */
const SCALE = { newcomer: 1000, perUnit: 20 };

/** The number that members see. It follows the mean alone, so a win never lowers it. */
export function ratingOf({ mu }: Skill): number {
  return Math.round(SCALE.newcomer + SCALE.perUnit * (mu - NEWCOMER.mu));
}

/** Updates the skills of the players, who are in the order of `ranks`. Returns how each rating changed. */
export function ratePlayers(players: ClubMember[], game: string, ranks: number[]): number[] {
  const before = players.map(({ skills }) => skills[game] ?? NEWCOMER);
  const after = rate(
    before.map((skill) => [skill]),
    { rank: ranks },
  );
  return players.map((player, seat) => {
    const { mu, sigma } = at(at(after, seat), 0);
    const skill = { mu, sigma, played: at(before, seat).played + 1 };
    player.skills[game] = skill;
    return ratingOf(skill) - ratingOf(at(before, seat));
  });
}

/** A match of several players counts once for each pair of them. */
export function countHeadToHead(players: ClubMember[], ranks: number[]): void {
  for (const [seat, player] of players.entries())
    for (const [otherSeat, { id }] of players.entries()) {
      const lead = at(ranks, otherSeat) - at(ranks, seat);
      if (otherSeat === seat || lead < 0) continue;
      const counts = lead > 0 ? player.wins : player.draws;
      counts[id] = (counts[id] ?? 0) + 1;
    }
}
