// Craters' daily challenge is a duel of two worms a side. The fewest turns win, and then the most hit points.
import type { DailyChallenge } from "../../../sdk/game/daily.ts";
import { at } from "../../../sdk/game/json.ts";
import type { CratersTypes } from "./types.ts";
import { hpOf } from "./world.ts";

const PLAYER = 0;

export const daily: DailyChallenge<CratersTypes> = {
  draw: (random) => ({
    options: {
      worms: 2,
      wind: random.pick(["gentle", "full"] as const),
      barrels: random.int(3, 7),
      floodRound: 6,
      rounds: 12,
    },
    bots: ["easy"],
  }),
  score(view, won) {
    const { turns, damage } = at(view.teams, PLAYER).record;
    const hp = hpOf(view, PLAYER);
    return { measures: { turns, hp, damage }, order: won ? [1, -turns, hp] : [0, damage] };
  },
};
