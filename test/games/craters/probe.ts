import type { Probe } from "../../../src/library/testing.ts";

export const probe: Probe = {
  setups: [
    { options: { worms: 2, rounds: 4, crates: "many" }, bots: ["hard", "easy"] },
    {
      options: { worms: 1, rounds: 3, floodRound: 2, landscape: "cavern", weapons: "endless" },
      bots: ["medium", "easy", "easy", "easy"],
      teams: [0, 0, 1, 1],
    },
  ],
};
