import type { Probe } from "../../../src/library/testing.ts";
import { allCells, painted } from "../../../src/sdk/game/grid.ts";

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
    { options: { edition: "peoples", size: 12, rounds: 12, waveEvery: 3 }, bots: ["hard", "easy"] },
    {
      options: { edition: "peoples", turns: "together", size: 14, rounds: 7, start: "rich" },
      bots: ["medium", "hard", "hell", "easy"],
      teams: [0, 1, 1, 0],
    },
    {
      options: { turns: "together", size: 12, rounds: 6, start: "rich" },
      bots: ["easy", "hard", "easy"],
    },
  ],

  scramble(state, seat, random) {
    const hidden = allCells(state.size).filter((cell) => state.realms[seat].explored[cell] === "0");
    for (const cell of hidden.filter((free) => !state.castles[free] && !state.buildings[free])) {
      state.terrain = painted(state.terrain, [cell], random.pick([".", "^", "~"]));
      delete state.resources[cell];
      delete state.units[cell];
      delete state.ruins[cell];
      if (random.chance(0.5)) state.roads[cell] = true;
      if (random.chance(0.1)) state.units[cell] = { kind: "wolf", owner: null, hp: 3, prey: seat };
    }
    for (const ruin of Object.values(state.ruins)) ruin.gift = random.pick(["stars", "map"]);
    for (const [other, realm] of state.realms.entries()) {
      if (other === seat) continue;
      realm.stars += random.int(1, 9);
      realm.collected += random.int(1, 9);
      realm.techs = ["shields"];
    }
  },
};
