import { sightOf } from "../../../src/games/village/rules/map/sight.ts";
import type { Probe } from "../../../src/library/testing.ts";

export const probe: Probe = {
  setups: [
    { options: { ticks: 300, size: 32 }, bots: ["hard", "easy"] },
    { options: { ticks: 240, size: 32, mode: "defence" }, bots: ["hard", "easy", "hard"] },
    {
      options: {
        ticks: 100,
        size: 32,
        economy: "ages",
        headStarts: [
          { villager: 12, house: 3, barracks: 1, spearman: 9, food: 600, gold: 300 },
          { lumber_camp: 1, villager: 5, gold: 100 },
        ],
      },
      bots: ["hard", "hard"],
    },
    { options: { ticks: 120, economy: "woodcutters" }, bots: ["hard"] },
  ],

  scramble(state, seat, random, level) {
    const seen = sightOf(level, Object.values(state.units), seat);
    for (const [id, unit] of Object.entries(state.units)) {
      if (unit.owner === seat) continue;
      Object.assign(unit, { orders: [], work: random.int(0, 9), load: random.int(0, 9) });
      if (!seen[unit.at]) delete state.units[id];
    }
    for (const cell of Object.keys(level.deposits))
      if (!seen[cell]) state.deposits[cell] = random.int(0, 9);
    for (const [other, village] of state.villages.entries()) {
      if (other === seat) continue;
      village.stock = village.stock.map(() => random.int(0, 999));
      village.landmarks = {};
      village.researched = village.researched.filter(
        (kind) => level.economy.kinds[kind].behaviour === "age",
      );
    }
    state.history[1] = state.history[0];
  },
};
