// Lengths are in cells of the terrain, and times are in steps. y points down. An angle is in degrees,
// where 0 is right and 90 is up.

/** A step of the simulation is shown for this many milliseconds. */
export const STEP_MS = 16;
export const STEPS_PER_SECOND = 1000 / STEP_MS;
/** A path holds one point for this many steps. */
export const STEPS_PER_POINT = 3;

/** A worm stands and moves as a disc of this radius. */
export const WORM_RADIUS = 8;
/** A worm is taller than that disc. Shots hit a larger one, whose centre is `rise` higher. */
export const HIT_DISC = { radius: 14, rise: 7 };
/** A shot starts this far above the worm's centre. */
export const MUZZLE_RISE = 4;

/** `water` is where the water's surface starts. A cavern has rock that nothing breaks above `roof`. */
export const WORLD = { height: 860, water: 720, roof: 320 };
export const LANDSCAPES = ["hills", "islands", "bridges", "cavern"] as const;
/** A picture's bottom edge lies `depth` below the water's surface, and its lowest row goes on for `footing`. */
export const IMAGE = { columns: 2400, rows: 480, edges: 20_000, depth: 20, footing: 14 };
export const MOST = { seats: 6, worms: 4, rounds: 40, hazards: 12, crates: 4, walkSteps: 600 };

/** A wind of this strength pulls half as hard as gravity. */
export const STRONGEST_WIND = 6;
/** A turn's wind is the sum of two whole numbers, each drawn from minus to plus this. */
export const WIND_SPREADS = { off: 0, gentle: 1, full: STRONGEST_WIND / 2 };
/** A crate drops at the start of a turn with this chance. */
export const CRATE_CHANCES = { none: 0, some: 0.25, many: 0.8 };
export const FUSE_SECONDS = { least: 1, usual: 3, most: 5 };

export const WEAPON_NAMES = [
  "bazooka",
  "grenade",
  "shotgun",
  "bat",
  "cluster",
  "drill",
  "mine",
  "dynamite",
  "airStrike",
  "matchbox",
  "girder",
  "teleport",
] as const;
export type Weapon = (typeof WEAPON_NAMES)[number];

/** The damage falls to nothing at twice the crater's radius, which is given in worm radii. */
export interface Charge {
  damage: number;
  crater: number;
}

/**
 * A new match copies these figures into its level, and the rules, the bots and the board read that
 * copy. Changing one here therefore affects neither running matches nor replays.
 */
export const FIGURES = {
  gravity: 0.1,
  /** A shot at full power starts at this speed. */
  fastest: 10.5,
  hp: 100,
  /** The worms of the seat that moves last start with this many more HP, and those in between with a share. */
  lastSeatBonus: 15,
  /** A worm may walk this far in a turn. */
  walk: 200,
  jump: { cost: 40, forward: 1.1, upward: 3.1 },
  /** A landing hurts if it is as hard as a fall from higher than `safe`. */
  fall: { safe: 80, cellsPerHp: 6, mostDamage: 25 },
  /** A blast throws a worm at this speed for each point of damage, and at `fastest` at most. */
  throw: { speedPerHp: 0.05, fastest: 3.8 },
  /** The water rises this far in a round. */
  flood: 18,
  crateHp: 25,
  /** A stock of null is endless. */
  weapons: {
    bazooka: { damage: 50, crater: 5, stock: null },
    grenade: { damage: 50, crater: 5, stock: null },
    shotgun: { damage: 25, crater: 1.5, stock: null },
    bat: { damage: 30, crater: 0, stock: null },
    cluster: { damage: 20, crater: 2, stock: 3 },
    drill: { damage: 40, crater: 4, stock: 2 },
    mine: { damage: 45, crater: 4, stock: 2 },
    dynamite: { damage: 75, crater: 8, stock: 1 },
    airStrike: { damage: 25, crater: 3, stock: 1 },
    matchbox: { damage: 10, crater: 1, stock: 0 },
    girder: { damage: 0, crater: 0, stock: 2 },
    teleport: { damage: 0, crater: 0, stock: 1 },
  } satisfies Record<Weapon, Charge & { stock: number | null }>,
  barrel: { damage: 40, crater: 4.5 },
  dyingWorm: { damage: 20, crater: 2.5 },
  fragments: { count: 5, damage: 15, crater: 2 },
  /** The pellets leave `spread` degrees apart, and share the shotgun's damage. */
  pellets: { count: 5, spread: 3.5, range: 520 },
  bat: { reach: 34, speed: 5.2 },
  drill: { depth: 90, radius: 10, speed: 2 },
  /** A mine goes off `fuse` steps after a worm has come within `reach`. */
  mine: { reach: 26, fuse: 50 },
  airStrike: { bombs: 5, apart: 26, firstRound: 3 },
  flames: { count: 8 },
  girder: { length: 72, radius: 4, reach: 130 },
};
export type Figures = typeof FIGURES;

/** These weapons make up the set `basics`. */
export const BASIC_WEAPONS: readonly Weapon[] = ["bazooka", "grenade", "shotgun", "bat"];
/** A crate holds one of these. */
export const CRATE_CONTENTS: readonly (Weapon | "health")[] = [
  "health",
  "health",
  "health",
  "matchbox",
  "matchbox",
  "matchbox",
  "dynamite",
  "cluster",
  "drill",
  "airStrike",
];
