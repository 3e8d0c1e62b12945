import { allCells, painted } from "../../../src/sdk/game/grid.ts";
import type { Probe } from "../../support/contract/contract.ts";

export const probe: Probe = {
  setups: [
    { options: { size: 12, rounds: 16 }, bots: ["easy", "easy"] },
    {
      options: { rounds: 6, start: "rich", waves: "fierce" },
      bots: ["easy", "hard", "hell", "medium"],
    },
    { options: { size: 12, rounds: 11 }, bots: ["easy"] },
    {
      options: { size: 12, rounds: 8, start: "rich" },
      bots: ["hard", "medium", "easy", "hard"],
      teams: [0, 0, 1, 1],
    },
  ],

  scramble(state, seat, random) {
    const hidden = allCells(state.size).filter((cell) => state.realms[seat].explored[cell] === "0");
    for (const cell of hidden.filter((free) => !state.castles[free] && !state.buildings[free])) {
      state.terrain = painted(state.terrain, [cell], random.pick([".", "^", "~"]));
      delete state.resources[cell];
      delete state.units[cell];
      if (random.chance(0.1)) state.units[cell] = { kind: "wolf", owner: null, hp: 3, prey: seat };
    }
    for (const [other, realm] of state.realms.entries()) {
      if (other === seat) continue;
      realm.stars += random.int(1, 9);
      realm.collected += random.int(1, 9);
      realm.techs = ["shields"];
    }
  },
};
