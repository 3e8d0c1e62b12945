import { cbrt, power } from "../../../sdk/game/math.ts";

export const TAU = 2 * Math.PI;
/** Comparisons allow this tolerance, because many positions sit exactly on a bound. */
export const EPSILON = 1e-6;
/** The force of a jump or a shot acts for this long. */
export const PUSH_SECONDS = 0.5;
/** Terrain within this many radii of a disc's centre holds it. */
export const GRIP = 1.1;

export const WORM = { smallest: 0.25, largestAtStart: 0.31, fallHarm: 3 };
export const TEAM = { most: 10, worms: 4, massFactor: 2 };
export const START = {
  quick: { least: 100, most: 200, rounds: 30 },
  classic: { least: 1000, most: 2000, rounds: 150 },
};
export const COST = { fullTurn: 60, climb: 4 };
export const MOVE = { fan: 45, spread: 0.0175, shortest: 0.1, mostSteps: 200 };
export const JUMP_FORCE_PER_AP = 5;
export const FOOD = { radius: 0.2, density: 150, healthy: 1.1, poisoned: 0.8, shift: 0.2 };
export const SPELL = { gift: 5, charge: 2 };
export const PROJECTILE = { density: 7800, mostLying: 60 };

export interface Figures {
  gravity: number;
  /** A worm's mass in kilograms, which follows from this, is also its full AP. */
  wormDensity: number;
  /** A worm gains this many HP when its turn begins. */
  heal: number;
  eatCost: number;
  /** A worm needs this many AP to fire, whichever weapon it then draws. */
  apToFire: number;
}

/**
 * A new match copies these figures into its level, and the rules, the bots and the board read that
 * copy. Changing one here therefore affects neither running matches nor replays. Every figure that a
 * view or the board shows belongs here.
 */
export const FIGURES: Figures = {
  gravity: 5,
  wormDensity: 1062,
  heal: 10,
  eatCost: 8,
  apToFire: 30,
};

export interface WeaponFigures {
  mass: number;
  cost: number;
  /** A new projectile gets one of these values at random. They are in ascending order. */
  hp: readonly number[];
  force(apAfterPaying: number): number;
  damage(hp: number, force: number): number;
}

export const WEAPONS = {
  rifle: { mass: 0.01, cost: 10, hp: [2, 4, 6, 8, 10], force: () => 1.5, damage: (hp) => hp },
  bazooka: {
    mass: 0.3,
    cost: 25,
    hp: [1, 3, 5, 7],
    force: (ap) => 2.5 + (ap % 8),
    damage: (hp, force) => Math.round(hp * force),
  },
} satisfies Record<string, WeaponFigures>;
export const WEAPON_NAMES = Object.keys(WEAPONS) as (keyof typeof WEAPONS)[];

export const LANDSCAPES = ["hills", "islands", "cavern", "mesas"] as const;
export const IMAGE = { columns: 3000, rows: 1600, edges: 40_000, lowest: 4, highest: 100 };
export const SCENE = { cells: 200_000, worms: 40, food: 200, largestRadius: 10 };

/**
 * A name starts with a capital, which is followed by letters of any script, spaces, quotes and
 * underscores.
 */
export const NAME_PATTERN = /^\p{Lu}[\p{L}\p{M} '"’_]+$/u;

const SPHERE = (4 / 3) * Math.PI;

export function massOf(radius: number, density: number): number {
  return density * SPHERE * power(radius, 3);
}

export function maxApOf(figures: Figures, { radius }: { radius: number }): number {
  return Math.round(massOf(radius, figures.wormDensity));
}

export function radiusOf({ mass }: WeaponFigures): number {
  return cbrt(mass / PROJECTILE.density / SPHERE);
}
