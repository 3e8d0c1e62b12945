import type { Figures } from "./tables/schema.ts";

export const LAND = ".";
export const FOREST = "f";
export const FIELD = "=";
export const MOUNTAIN = "^";
export const OCEAN = "~";
export const FOG = "?";
/** This character marks a cell of the territory layer that no seat owns. */
export const UNCLAIMED = ".";

/** Anyone can walk on land. */
export function isLand(terrain: string | undefined): boolean {
  return terrain === LAND || terrain === FOREST || terrain === FIELD;
}

export const CELLS_PER_CASTLE = 22;
/** Castles this far apart have 3x3 areas that do not overlap. */
export const CASTLE_SPACING = 3;
export const STARTING_STARS = 5;

/**
 * These are the figures of the classic edition. A new match copies those of its edition into its state, and the
 * rules, the bots and the board read that copy. Changing one therefore affects neither running matches nor
 * replays. Every figure that a view or the board shows belongs there. tables/schema.ts says what each one means.
 */
export const FIGURES: Figures = {
  castles: {
    1: {
      name: "village",
      radius: 1,
      corners: true,
      income: 2,
      hp: 10,
      soldiers: 2,
      points: 0,
      stars: 15,
    },
    2: {
      name: "town",
      radius: 2,
      corners: false,
      income: 3,
      hp: 15,
      soldiers: 3,
      points: 4,
      stars: 4,
    },
    3: {
      name: "city",
      radius: 2,
      corners: true,
      income: 4,
      hp: 20,
      soldiers: 4,
      points: 8,
      stars: 8,
    },
    4: {
      name: "country",
      radius: 3,
      corners: true,
      income: 5,
      hp: 25,
      soldiers: 6,
      points: 14,
      stars: 14,
    },
  },
  units: {
    infantry: { hp: 10, attack: 5, defence: 1, move: 1, range: 1, stars: 2 },
    cavalry: {
      hp: 15,
      attack: 5,
      defence: 1,
      move: 4,
      range: 1,
      stars: 7,
      needs: "riding",
      charge: 3,
    },
    archer: { hp: 9, attack: 5, defence: 1, move: 1, range: 2, stars: 3, needs: "archery" },
    guard: { hp: 15, attack: 5, defence: 2, move: 1, range: 1, stars: 4, needs: "shields" },
    wolf: { hp: 6, attack: 3, defence: 0, move: 2, range: 1, stars: 2 },
    ogre: { hp: 22, attack: 6, defence: 2, move: 1, range: 1, stars: 6, siege: 2 },
    wyvern: { hp: 12, attack: 5, defence: 1, move: 3, range: 1, stars: 4, flies: true },
  },
  buildings: {
    port: { stars: 4, hp: 10, terrain: OCEAN },
    tower: { stars: 6, hp: 10, terrain: LAND, needs: "archery", shoots: { range: 2, damage: 3 } },
  },
  resources: {
    fruit: { points: 1, terrain: LAND },
    game: { points: 2, terrain: LAND, needs: "hunting" },
    fish: { points: 2, terrain: OCEAN, needs: "fishing" },
    ore: { points: 3, terrain: MOUNTAIN, needs: "mining" },
  },
  techs: {
    hunting: { stars: 3 },
    climbing: { stars: 4 },
    fishing: { stars: 4 },
    archery: { stars: 4 },
    shields: { stars: 3 },
    riding: { stars: 6 },
    mining: { stars: 4, after: "climbing" },
    navigation: { stars: 6, after: "fishing" },
  },
  fees: { attack: 1, capture: 1, collect: 1, repair: 1 },
  portIncome: 2,
  score: { castles: 100, soldiers: 20, collected: 5 },
};

/** Each free cell gets a resource with this probability. */
export const RESOURCE_CHANCE = { atStart: 0.25, eachRound: 0.03 };
/** A seat can collect a resource this far from one of its soldiers or from its territory. */
export const GATHER_RANGE = 2;

export const REPAIR_HP = 5;
export const REST_HP = 2;
export const COVER = 1;
export const SIGHT = { plain: 1, mountain: 2 };

export const WAVES = {
  every: 5,
  nearest: 4,
  farthest: 6,
  firstWithOgres: 3,
  strongestFirst: 30,
  /** The bounties of wave k add up to k times this. */
  worth: { off: 0, normal: 2, fierce: 3 },
};

/** The option `start: "rich"` gives these to every seat. */
export const RICH_START = {
  stars: 15,
  tier: 2,
  techs: ["hunting", "riding"],
  soldiers: ["infantry", "infantry", "cavalry"],
} as const;
