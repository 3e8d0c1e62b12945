import type { Migration } from "../../../sdk/game/contract.ts";

/** Every match of state version 1 was played with these figures, so they must never change. */
const VERSION_1_FIGURES = {
  sight: 6,
  collectorReach: 6,
  waves: { first: 360, every: 120, perSeat: 2 },
};

/** These values give a kind none of the mechanisms that state version 3 added. */
const PLAIN_KIND = { model: null, armour: 0, bonuses: [], houses: 0, improves: null };

interface Version2 {
  level: { economy: { kinds: object[] }; homes: number[] };
  state: { villages: object[] };
}

export const migrations: Record<number, Migration> = {
  1: {
    level: (level) => ({ ...(level as object), figures: VERSION_1_FIGURES }),
  },
  2: {
    level(stored) {
      const level = stored as Version2["level"];
      const kinds = level.economy.kinds.map((kind) => ({ ...kind, ...PLAIN_KIND }));
      return {
        ...level,
        economy: { ...level.economy, kinds },
        teams: [...level.homes.keys()],
        goal: null,
      };
    },
    state(stored) {
      const state = stored as Version2["state"];
      return { ...state, villages: state.villages.map((one) => ({ ...one, researched: [] })) };
    },
  },
};
