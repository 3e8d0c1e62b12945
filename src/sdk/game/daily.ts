// A daily challenge is a short match of one person, in seat 0, that everyone on a site gets for one day.
import type { GameTypes } from "./game-types.ts";
import type { Random } from "./random.ts";

export interface DailyScore {
  /** These fill the placeholders of the message `daily.won` or `daily.lost`. They must give nothing of the map away. */
  measures: Record<string, number>;
  /** Scores are compared by the first of these numbers that differs, and the higher is better. */
  order: number[];
}

/** The message `daily.goal` says how the challenge is scored. */
export interface DailyChallenge<T extends GameTypes = GameTypes> {
  /** Draws one day's match, which should take about five minutes. `bots` has the difficulty of each bot, from seat 1 on. */
  draw(random: Random): { options: Partial<T["options"]>; bots: string[] };
  /** It reads the player's view of the finished match. */
  score(view: T["view"], won: boolean): DailyScore;
}
