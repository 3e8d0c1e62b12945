// The figures that no economy changes.

export const GRASS = ".";
export const WATER = "~";
export const ROCK = "^";

export const MAP_SIZES = { least: 32, usual: 40, most: 48 };
export const MOST_TICKS = 1800;
/** Per seat, counting buildings and what is on order. The invaders have the same cap. */
export const MOST_UNITS = 100;
export const MOST_ORDERS = 8;
/** Twice as many as there can be units. Below 1,024, V8 keeps a record by id as a plain array. */
export const MOST_ID = 999;

/** How far a collector serves, and how far from itself a building can put up another. */
export const COLLECTOR_REACH = 6;
export const SIGHT = 6;

export const ALARM_EVERY = 20;
export const TALLY_EVERY = 30;

/** Wave n sends n × `perSeat` invaders at each seat. A short match has its first at half time. */
export const WAVES = { first: 360, every: 120, perSeat: 2 };
