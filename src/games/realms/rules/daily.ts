// Realms' daily challenge is a few rounds alone against the waves, for the usual score.
import type { DailyChallenge } from "../../../sdk/game/daily.ts";
import { PEOPLES } from "./kinds.ts";
import type { RealmsTypes } from "./types.ts";

export const daily: DailyChallenge<RealmsTypes> = {
  draw: (random) => ({
    options: {
      edition: "peoples",
      peoples: [random.pick(PEOPLES)],
      size: 12,
      rounds: 8,
      start: "rich",
      waveEvery: 3,
    },
    bots: [],
  }),
  score(view) {
    const score = view.me?.score ?? 0;
    return { measures: { score }, order: [score] };
  },
};
