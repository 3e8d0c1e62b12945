// This module holds the format's French and English keywords, its defaults and its limits.
import type { Behaviour, Improvable, Kind } from "./types.ts";

export const FORMAT_LIMITS = {
  bytes: 64 * 1024,
  resources: 12,
  kinds: 48,
  name: 40,
  amount: 1_000_000,
  findings: 50,
};

export const DEFAULT_STOCK = 200;
export const DEFAULT_DEPOSIT = 500;
export const DEFAULT_TICKS = 10;

export function spellings<T extends string>(table: Record<T, string>): Map<string, T> {
  const meanings = Object.keys(table) as T[];
  return new Map(
    meanings.flatMap((meaning) => table[meaning].split(" ").map((word) => [word, meaning])),
  );
}

export const SECTIONS = spellings({
  resources: "ressources resources",
  units: "unites units",
  deposits: "gisements deposits",
  unit: "unite unit",
  commands: "commandes commands",
});

export const FLAGS = spellings({
  root: "racine root",
  collects: "proprietaire collector owner",
  stops: "stop",
});

export const KEYS = spellings({
  name: "nom name",
  price: "creation cost price",
  requires: "requis requires",
  upkeep: "entretien upkeep",
  consumes: "consomme consumes",
  behaviour: "comportement behaviour behavior",
  visits: "deplace moves move",
  makes: "produit produces produce",
  harvests: "exploite harvests harvest",
  hp: "vie health hp",
  attack: "attaque attack",
  range: "portee range",
  speed: "vitesse speed",
  buildSpeed: "construction build_speed",
});

/**
 * These words are keywords only before a `=`. Unlike `KEYS` they are not reserved, because released
 * files may use them as names. Every new keyword belongs here.
 */
export const UNRESERVED_KEYS = spellings({
  model: "modele model",
  houses: "loge houses",
  armour: "armure armour armor",
  bonuses: "bonus",
  improves: "ameliore improves",
  yields: "rendement yield",
});

/** In `bonus=`, these words stand for every building, unless a unit has that name. */
export const ALL_BUILDINGS = new Set("batiments batiment buildings building".split(" "));

export const BEHAVIOURS = spellings<Behaviour>({
  worker: "ouvrier worker",
  soldier: "soldat soldier",
  castle: "chateau castle",
  farm: "ferme farm",
  mine: "mine",
  tower: "tour tower",
  age: "age",
  upgrade: "amelioration upgrade",
});

/** Names are compared without these words, so that `mine d'or` matches `mine_or`. */
export const LINKING_WORDS = new Set("d de du des l la le les a au aux en of the".split(" "));

export type Figure = "hp" | "houses" | Improvable;

export const IMPROVABLE: readonly Improvable[] = [
  "attack",
  "armour",
  "range",
  "speed",
  "buildSpeed",
];

export const FIGURE_RANGES: Record<Figure, [least: number, most: number]> = {
  hp: [1, FORMAT_LIMITS.amount],
  attack: [0, FORMAT_LIMITS.amount],
  armour: [0, FORMAT_LIMITS.amount],
  houses: [0, 100],
  range: [1, 8],
  speed: [1, 4],
  buildSpeed: [1, 100],
};

const COMMON = { attack: 0, armour: 0, houses: 0, range: 1, speed: 1, buildSpeed: 1 };

export const DEFAULT_FIGURES: Record<Behaviour, Pick<Kind, Figure>> = {
  worker: { ...COMMON, hp: 30 },
  soldier: { ...COMMON, hp: 60, attack: 6 },
  castle: { ...COMMON, hp: 1000 },
  farm: { ...COMMON, hp: 200 },
  mine: { ...COMMON, hp: 250 },
  tower: { ...COMMON, hp: 400, attack: 10, range: 5 },
  age: { ...COMMON, hp: 1 },
  upgrade: { ...COMMON, hp: 1 },
};
