import { setProgram } from "../../../src/games/worms/rules/programs.ts";
import type { Probe } from "../../support/contract.ts";

export const probe: Probe = {
  setups: [
    { options: { worms: 2, rounds: 5 }, bots: ["hard", "easy"] },
    { options: { worms: 1, rounds: 4, landscape: "cavern" }, bots: ["easy", "easy", "easy"] },
    {
      options: { worms: 2, rounds: 3 },
      bots: [{ program: "foe := searchobj 0; print foe; while true turn 1;" }, "easy"],
    },
  ],

  scramble(state, seat, random) {
    for (const { id, seat: owner } of Object.values(state.worms)) {
      if (owner === seat || id === state.turn.worm) continue;
      setProgram(state, id, `print ${random.int(1, 99)};`);
      state.teams[owner].journal.prints[0] = { value: random.float(), line: 1, round: 1 };
    }
  },
};
