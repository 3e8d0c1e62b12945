import type { Probe } from "../../../src/library/testing.ts";

export const probe: Probe = {
  setups: [
    { options: { worms: 2, rounds: 5 }, bots: ["hard", "easy"] },
    { options: { worms: 1, rounds: 4, landscape: "cavern" }, bots: ["easy", "easy", "easy"] },
    {
      options: { worms: 2, rounds: 3 },
      bots: [{ program: "foe := searchobj 0; print foe; while true turn 1;" }, "easy"],
    },
  ],
};
