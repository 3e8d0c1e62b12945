// No economy file can change these figures.

export const GRASS = ".";
export const WATER = "~";
export const ROCK = "^";

export const MAP_SIZES = { least: 32, usual: 40, most: 48 };
export const MOST_SEATS = 4;
export const MOST_TICKS = 1800;
/**
 * A seat may have this many units, counting buildings and those on order. The invaders have the
 * same cap.
 */
export const MOST_UNITS = 100;
/** A head start may add this many buildings, which fit into a quarter of the smallest map. */
export const MOST_STARTING_BUILDINGS = 20;
export const MOST_ORDERS = 8;
/**
 * There are twice as many ids as there can be units. V8 stores a record whose keys are below 1,024
 * as a plain array.
 */
export const MOST_ID = 999;

export const ALARM_EVERY = 20;
export const HISTORY_EVERY = 30;

export interface Figures {
  /** A unit sees this far, or as far as its range if that is greater. */
  sight: number;
  /** A collector serves deposits this far away, and a building can put up another this far away. */
  collectorReach: number;
  /** Wave n sends n × `perSeat` invaders at each seat. A short match has its first at half time. */
  waves: { first: number; every: number; perSeat: number };
}

/**
 * A new match copies these figures into its level, and the rules, the bots and the board read that
 * copy. Changing one here therefore affects neither running matches nor replays. Every figure that a
 * view or the board shows belongs here or in the economy.
 */
export const FIGURES: Figures = {
  sight: 6,
  collectorReach: 6,
  waves: { first: 360, every: 120, perSeat: 2 },
};
