import type { Day } from "../../engine/match/daily.ts";
import { problem } from "../../engine/problems.ts";
import type { Game } from "../../sdk/game/contract.ts";

const DAY = 86_400_000;

/** The games that have a challenge take turns. */
export function today(games: Game[]): Day {
  const now = new Date();
  const offered = games.flatMap(({ id, daily }) => (daily ? { game: id, challenge: daily } : []));
  const number = Math.floor(now.getTime() / DAY);
  const chosen = offered[number % offered.length];
  if (!chosen) throw problem("no_daily");
  return { ...chosen, date: now.toISOString().slice(0, 10), endsAt: (number + 1) * DAY };
}
