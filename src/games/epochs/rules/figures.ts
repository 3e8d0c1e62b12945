import { at } from "../../../sdk/game/json.ts";
import { square } from "../../../sdk/game/math.ts";

/** The elements form five tiers of four. */
export const ELEMENTS = [
  "wood",
  "rock",
  "bone",
  "slate",
  "moonlite",
  "planetarium",
  "bethlium",
  "solarium",
  "aruldite",
  "herbirite",
  "yeridium",
  "valium",
  "parasite",
  "aquarium",
  "paladium",
  "onion",
  "tedium",
  "moron",
  "maamite",
  "alien",
] as const;
export type Element = (typeof ELEMENTS)[number];

export const TIERS = [
  { epoch: 0, source: "gathered" },
  { epoch: 1, source: "pit" },
  { epoch: 3, source: "mine" },
  { epoch: 5, source: "mine" },
  { epoch: 7, source: "mine" },
] as const;
export const DEPOSIT = 3000;

export function tierOf(element: Element): (typeof TIERS)[number] {
  return at(TIERS, Math.floor(ELEMENTS.indexOf(element) / 4));
}

export function elementsOfTier(tier: number): Element[] {
  return ELEMENTS.slice(tier * 4, tier * 4 + 4);
}

export type Kind = "weapon" | "defence" | "shield";
export interface InventionFigures {
  kind: Kind;
  epoch: number;
  /** The damage is 0 for an invention that does not fight. */
  damage: number;
  crew: number;
  flies: boolean;
}

function figures(kind: Kind, epoch: number, damage = 0, crew = 1, flies = false): InventionFigures {
  return { kind, epoch, damage, crew, flies };
}

export const INVENTIONS = {
  rock: figures("weapon", 0, 1),
  stick: figures("defence", 0, 3),
  shield0: figures("shield", 0),
  catapult: figures("weapon", 1, 2),
  spear: figures("defence", 1, 6),
  shield1: figures("shield", 1),
  pike: figures("weapon", 2, 4),
  bow: figures("defence", 2, 12),
  shield2: figures("shield", 2),
  longbow: figures("weapon", 3, 8),
  cauldron: figures("defence", 3, 24),
  shield3: figures("shield", 3),
  giantCatapult: figures("weapon", 4, 16, 2),
  crossbow: figures("defence", 4, 48, 2),
  shield4: figures("shield", 4),
  cannon: figures("weapon", 5, 32, 3),
  musket: figures("defence", 5, 96, 3),
  shield5: figures("shield", 5),
  biplane: figures("weapon", 6, 64, 2, true),
  machineGun: figures("defence", 6, 192, 2),
  shield6: figures("shield", 6),
  jet: figures("weapon", 7, 128, 3, true),
  bazooka: figures("defence", 7, 384, 2),
  shield7: figures("shield", 7),
  nuke: figures("weapon", 8),
  deterrent: figures("defence", 8),
  shield8: figures("shield", 8),
  saucer: figures("weapon", 9, 512, 10, true),
  laser: figures("defence", 9, 1536, 10),
  shield9: figures("shield", 9),
};
export type Invention = keyof typeof INVENTIONS;
export const INVENTION_NAMES = Object.keys(INVENTIONS) as Invention[];
export const NEWEST_FIRST = [...INVENTION_NAMES].sort(
  (a, b) => INVENTIONS[b].epoch - INVENTIONS[a].epoch,
);

export function isNuclear(invention: Invention): boolean {
  return invention === "nuke" || invention === "deterrent";
}

function newestOf(kind: Kind): Invention[] {
  return NEWEST_FIRST.filter((name) => INVENTIONS[name].kind === kind && !isNuclear(name));
}

/** Each list starts with the strongest. */
export const WEAPONS = newestOf("weapon");
export const DEFENCES = newestOf("defence");
export const SHIELDS = newestOf("shield");

/** Men in the field carry one of these. */
export type Arm = Invention | "unarmed";
export const ARMS: Arm[] = [...WEAPONS, "unarmed"];
const UNARMED = figures("weapon", 0, 0.5);

export function figuresOf(arm: Arm): InventionFigures {
  return arm === "unarmed" ? UNARMED : INVENTIONS[arm];
}

export const DESIGN = {
  amounts: [3, 3, 4, 4, 8, 12, 12, 16, 1500, 40],
  shield: 100,
  mostExtra: 0.75,
  pairs: 2,
  terrificChance: 0.25,
};

export const EPOCH = { last: 9, steps: 120, inventions: 2, lab: 6, factory: 4 };
export const GROWTH = { manStepsPerBirth: 60, taperAbove: 60, cap: 500, countable: 1e12 };
export const FACTORY = { workers: 50, manSteps: 50, nuclearManSteps: 6000 };

export const WORKPLACES = ["mine", "factory", "lab"] as const;
export type Workplace = (typeof WORKPLACES)[number];
export const BUILDING_KINDS = ["tower", ...WORKPLACES] as const;
export type BuildingKind = (typeof BUILDING_KINDS)[number];
export const BUILDINGS = {
  tower: { epoch: 0, manSteps: 1000, hp: 10_000, turrets: 4 },
  mine: { epoch: 3, manSteps: 500, hp: 5000, turrets: 2 },
  factory: { epoch: 4, manSteps: 500, hp: 5000, turrets: 3 },
  lab: { epoch: 5, manSteps: 500, hp: 5000, turrets: 1 },
};
export const TURRET_MEN = 20;
export const RETREAT_LOSS = 0.4;
export const STEPS = { choosing: 15, march: 10, missile: 5, repair: 10, history: 30 };

export const STANDING_ORDERS = ["research", "build", "defend"] as const;
export type StandingOrder = (typeof STANDING_ORDERS)[number];

export function fullHp(building: BuildingKind, epoch: number): number {
  return BUILDINGS[building].hp * square(epoch + 1);
}

export function shieldHp(shield: Invention): number {
  return fullHp("tower", INVENTIONS[shield].epoch) / 10;
}

/** Returns the man-steps that the research takes. */
export function researchFactor(
  sectorEpoch: number,
  invention: Invention,
  terrific: boolean,
): number {
  const diff = sectorEpoch - INVENTIONS[invention].epoch;
  const factor = diff > 3 ? 30 : diff < -3 ? 170 : 100 - 20 * diff;
  return terrific ? factor / 2 : factor;
}

export function itemManSteps(invention: Invention): number {
  return isNuclear(invention) ? FACTORY.nuclearManSteps : FACTORY.manSteps;
}
