import type { Migration } from "../../../sdk/game/contract.ts";

/** Every match of state version 1 was played with these figures, so they must never change. */
const VERSION_1_FIGURES = {
  sight: 6,
  collectorReach: 6,
  waves: { first: 360, every: 120, perSeat: 2 },
};

export const migrations: Record<number, Migration> = {
  1: {
    level: (level) => ({ ...(level as object), figures: VERSION_1_FIGURES }),
  },
};
