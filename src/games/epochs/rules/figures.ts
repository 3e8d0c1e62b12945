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

/** This is the technology tree. The strength of each invention is in `FIGURES.arms`. */
export const INVENTIONS = {
  rock: { kind: "weapon", epoch: 0, flies: false },
  stick: { kind: "defence", epoch: 0, flies: false },
  shield0: { kind: "shield", epoch: 0, flies: false },
  catapult: { kind: "weapon", epoch: 1, flies: false },
  spear: { kind: "defence", epoch: 1, flies: false },
  shield1: { kind: "shield", epoch: 1, flies: false },
  pike: { kind: "weapon", epoch: 2, flies: false },
  bow: { kind: "defence", epoch: 2, flies: false },
  shield2: { kind: "shield", epoch: 2, flies: false },
  longbow: { kind: "weapon", epoch: 3, flies: false },
  cauldron: { kind: "defence", epoch: 3, flies: false },
  shield3: { kind: "shield", epoch: 3, flies: false },
  giantCatapult: { kind: "weapon", epoch: 4, flies: false },
  crossbow: { kind: "defence", epoch: 4, flies: false },
  shield4: { kind: "shield", epoch: 4, flies: false },
  cannon: { kind: "weapon", epoch: 5, flies: false },
  musket: { kind: "defence", epoch: 5, flies: false },
  shield5: { kind: "shield", epoch: 5, flies: false },
  biplane: { kind: "weapon", epoch: 6, flies: true },
  machineGun: { kind: "defence", epoch: 6, flies: false },
  shield6: { kind: "shield", epoch: 6, flies: false },
  jet: { kind: "weapon", epoch: 7, flies: true },
  bazooka: { kind: "defence", epoch: 7, flies: false },
  shield7: { kind: "shield", epoch: 7, flies: false },
  nuke: { kind: "weapon", epoch: 8, flies: false },
  deterrent: { kind: "defence", epoch: 8, flies: false },
  shield8: { kind: "shield", epoch: 8, flies: false },
  saucer: { kind: "weapon", epoch: 9, flies: true },
  laser: { kind: "defence", epoch: 9, flies: false },
  shield9: { kind: "shield", epoch: 9, flies: false },
} satisfies Record<string, { kind: Kind; epoch: number; flies: boolean }>;
export type Invention = keyof typeof INVENTIONS;
export const INVENTION_NAMES = Object.keys(INVENTIONS) as Invention[];
export const NEWEST_FIRST = [...INVENTION_NAMES].sort(
  (a, b) => INVENTIONS[b].epoch - INVENTIONS[a].epoch,
);

export function isNuclear(invention: Invention): invention is "nuke" | "deterrent" {
  return invention === "nuke" || invention === "deterrent";
}

function newestOf(kind: Kind): Invention[] {
  return NEWEST_FIRST.filter((name) => INVENTIONS[name].kind === kind && !isNuclear(name));
}

/** Each of these lists starts with the strongest. */
export const WEAPONS = newestOf("weapon");
export const DEFENCES = newestOf("defence");
export const SHIELDS = newestOf("shield");

/** Men in the field carry one of these. */
export type Arm = Invention | "unarmed";
export const ARMS: Arm[] = [...WEAPONS, "unarmed"];

export function isAircraft(arm: Arm): boolean {
  return arm !== "unarmed" && INVENTIONS[arm].flies;
}

export const DESIGN = {
  /** These are the base amounts by pace and epoch. */
  amounts: {
    classic: [3, 3, 4, 4, 8, 12, 12, 16, 1500, 40],
    brisk: [3, 3, 4, 4, 6, 8, 8, 10, 150, 30],
  },
  shield: 100,
  mostExtra: 0.75,
  pairs: 2,
  terrificChance: 0.25,
};

export const EPOCH = { last: 9, lab: 6, factory: 4 };
export const GROWTH = { manStepsPerBirth: 60, taperAbove: 60, cap: 500, countable: 1e12 };

export const WORKPLACES = ["mine", "factory", "lab"] as const;
export const BUILDING_KINDS = ["tower", ...WORKPLACES] as const;
export type BuildingKind = (typeof BUILDING_KINDS)[number];
export const RETREAT_LOSS = 0.4;
/** A tower waits this many steps between two repairs. */
export const REPAIR_STEPS = 10;
export const HISTORY_EVERY = 30;

export interface Figures {
  /** The damage is per crew, and is 0 for an invention that does not fight. */
  arms: Record<Arm, { damage: number; crew: number }>;
  /** The HP are those of epoch 0. */
  buildings: Record<BuildingKind, { epoch: number; manSteps: number; hp: number; turrets: number }>;
  /** Choosing a start, marching to the next sector and a nuke's flight take this many steps. */
  steps: { choosing: number; march: number; missile: number };
  /** A tower reaches its next epoch after this many steps and inventions. */
  epochNeeds: { steps: number; inventions: number };
  /** Research takes `perEpoch` more for each epoch that it lies ahead, and `least` or `most` beyond three. */
  research: { manSteps: number; perEpoch: number; least: number; most: number };
  /** This many shields restore the full HP of a tower of their epoch. */
  shieldsPerTower: number;
  factoryWorkers: number;
  /** The factory takes this many man-steps for an item. */
  itemManSteps: { usual: number; nuclear: number };
  /** A turret holds this many men. */
  turretMen: number;
  /** A first tower gets this many men on top of the option `men`. */
  extraMen: number;
}

/**
 * A new match copies these figures into its level, and the rules, the bots and the board read that
 * copy. Changing one here therefore affects neither running matches nor replays. Every figure that a
 * view or the board shows belongs here.
 */
export const FIGURES: Figures = {
  arms: {
    rock: { damage: 1, crew: 1 },
    stick: { damage: 3, crew: 1 },
    shield0: { damage: 0, crew: 1 },
    catapult: { damage: 2, crew: 1 },
    spear: { damage: 6, crew: 1 },
    shield1: { damage: 0, crew: 1 },
    pike: { damage: 4, crew: 1 },
    bow: { damage: 12, crew: 1 },
    shield2: { damage: 0, crew: 1 },
    longbow: { damage: 8, crew: 1 },
    cauldron: { damage: 24, crew: 1 },
    shield3: { damage: 0, crew: 1 },
    giantCatapult: { damage: 16, crew: 2 },
    crossbow: { damage: 48, crew: 2 },
    shield4: { damage: 0, crew: 1 },
    cannon: { damage: 32, crew: 3 },
    musket: { damage: 96, crew: 3 },
    shield5: { damage: 0, crew: 1 },
    biplane: { damage: 64, crew: 2 },
    machineGun: { damage: 192, crew: 2 },
    shield6: { damage: 0, crew: 1 },
    jet: { damage: 128, crew: 3 },
    bazooka: { damage: 384, crew: 2 },
    shield7: { damage: 0, crew: 1 },
    nuke: { damage: 0, crew: 1 },
    deterrent: { damage: 0, crew: 1 },
    shield8: { damage: 0, crew: 1 },
    saucer: { damage: 512, crew: 10 },
    laser: { damage: 1536, crew: 10 },
    shield9: { damage: 0, crew: 1 },
    unarmed: { damage: 0.5, crew: 1 },
  },
  buildings: {
    tower: { epoch: 0, manSteps: 1000, hp: 10_000, turrets: 4 },
    mine: { epoch: 3, manSteps: 500, hp: 5000, turrets: 2 },
    factory: { epoch: 4, manSteps: 500, hp: 5000, turrets: 3 },
    lab: { epoch: 5, manSteps: 500, hp: 5000, turrets: 1 },
  },
  steps: { choosing: 15, march: 10, missile: 5 },
  epochNeeds: { steps: 120, inventions: 2 },
  research: { manSteps: 100, perEpoch: 20, least: 30, most: 170 },
  shieldsPerTower: 10,
  factoryWorkers: 50,
  itemManSteps: { usual: 50, nuclear: 6000 },
  turretMen: 20,
  extraMen: 0,
};

export const PACES = ["classic", "brisk"] as const;

/** Each pace replaces these of the figures. */
export const PACE_FIGURES: Record<(typeof PACES)[number], Partial<Figures>> = {
  classic: {},
  brisk: {
    buildings: {
      tower: { epoch: 0, manSteps: 1000, hp: 2000, turrets: 2 },
      mine: { epoch: 3, manSteps: 200, hp: 1000, turrets: 0 },
      factory: { epoch: 4, manSteps: 200, hp: 1000, turrets: 0 },
      lab: { epoch: 5, manSteps: 200, hp: 1000, turrets: 0 },
    },
    steps: { choosing: 30, march: 6, missile: 5 },
    epochNeeds: { steps: 55, inventions: 2 },
    itemManSteps: { usual: 25, nuclear: 1000 },
    turretMen: 10,
    extraMen: 80,
  },
};

export const STANDING_ORDERS = ["research", "build", "defend"] as const;
export type StandingOrder = (typeof STANDING_ORDERS)[number];

export function fullHp(figures: Figures, building: BuildingKind, epoch: number): number {
  return figures.buildings[building].hp * square(epoch + 1);
}

export function shieldHp(figures: Figures, shield: Invention): number {
  return fullHp(figures, "tower", INVENTIONS[shield].epoch) / figures.shieldsPerTower;
}

/** Returns the man-steps that the research takes. */
export function researchFactor(
  figures: Figures,
  sectorEpoch: number,
  invention: Invention,
  terrific: boolean,
): number {
  const { manSteps, perEpoch, least, most } = figures.research;
  const ahead = INVENTIONS[invention].epoch - sectorEpoch;
  const factor = ahead < -3 ? least : ahead > 3 ? most : manSteps + perEpoch * ahead;
  return terrific ? factor / 2 : factor;
}

export function itemManSteps(figures: Figures, invention: Invention): number {
  return figures.itemManSteps[isNuclear(invention) ? "nuclear" : "usual"];
}
