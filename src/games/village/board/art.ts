// Pictures by name, in English and French, and by behaviour for the names that are not here.
import amphora from "art:emoji/amphora";
import axe from "art:emoji/axe";
import bow from "art:emoji/bow-and-arrow";
import bread from "art:emoji/bread";
import brick from "art:emoji/brick";
import saw from "art:emoji/carpentry-saw";
import castle from "art:emoji/castle";
import coin from "art:emoji/coin";
import swords from "art:emoji/crossed-swords";
import dagger from "art:emoji/dagger";
import fir from "art:emoji/evergreen-tree";
import ewe from "art:emoji/ewe";
import gem from "art:emoji/gem-stone";
import hammer from "art:emoji/hammer";
import horse from "art:emoji/horse";
import house from "art:emoji/house";
import farm from "art:emoji/house-with-garden";
import hut from "art:emoji/hut";
import bolt from "art:emoji/nut-and-bolt";
import crate from "art:emoji/package";
import pick from "art:emoji/pick";
import rock from "art:emoji/rock";
import sheaf from "art:emoji/sheaf-of-rice";
import tent from "art:emoji/tent";
import log from "art:emoji/wood";
import zzz from "art:emoji/zzz";
import barn from "art:icons/barn";
import mine from "art:icons/gold-mine";
import tower from "art:icons/stone-tower";
import windmill from "art:icons/windmill";
import { INK } from "../../../sdk/board/drawing/paint.ts";
import { colourOf } from "../../../sdk/board/players.tsx";
import { walks } from "../rules/economy/tree.ts";
import type { Behaviour, Economy, Kind, Named } from "../rules/economy/types.ts";

export const ART = { swords, zzz };

export function sideColour(owner: number | null): string {
  return owner === null ? INK : colourOf(owner);
}

export interface Look {
  /** A building, a deposit, or what a walker holds. */
  art: string;
  /** For a one-colour picture. */
  tint?: string;
  /** A small picture in front. */
  emblem?: string;
  /** The colour of a disc behind an emblem that would not stand out. */
  plaque?: string;
  /** What a walker rides. */
  mount?: string;
}

function byName<T>(table: Record<string, T>): Map<string, T> {
  return new Map(
    Object.entries(table).flatMap(([names, look]) => names.split(" ").map((name) => [name, look])),
  );
}

const PIT: Look = { art: mine, tint: "#c9975b" };
const BARRACKS: Look = { art: tent, emblem: swords };

const BUILDINGS = byName<Look>({
  "hut cabane": { art: hut },
  "sawmill scierie": { art: house, emblem: saw },
  "stable ecurie": { art: barn, tint: "#d9694f", emblem: horse },
  "windmill moulin": { art: windmill, tint: "#fff3d6" },
});

const WALKERS = byName<Look>({
  "woodcutter bucheron": { art: axe },
  "carpenter charpentier": { art: saw },
  "farmer paysan": { art: sheaf },
  "herder eleveur": { art: ewe },
  "mason macon tailleur_de_pierre": { art: brick },
  "smith forgeron": { art: hammer },
  artisan: { art: amphora },
  "knight chevalier": { art: dagger, mount: horse },
});

const BY_BEHAVIOUR: Record<Behaviour, Look> = {
  worker: { art: pick },
  soldier: { art: dagger },
  castle: { art: castle },
  farm: { art: farm },
  mine: PIT,
  tower: { art: tower, tint: "#d5d9e2" },
};

export interface ResourceLook {
  icon: string;
  deposit: Look;
  colour: string;
}

const RESOURCES = byName<ResourceLook>({
  "wood bois": { icon: log, deposit: { art: fir }, colour: "#1f7a3d" },
  "gold or": { icon: coin, deposit: { art: rock, emblem: coin }, colour: "#ffd23f" },
  "stone pierre": { icon: rock, deposit: { art: rock }, colour: "#b9b9b9" },
  "iron fer metal": {
    icon: bolt,
    deposit: { art: rock, emblem: bolt, plaque: "#8a4326" },
    colour: "#5d6b85",
  },
  "food nourriture": { icon: bread, deposit: { art: ewe }, colour: "#fff3d6" },
});
const SPARE_ICONS = [gem, crate, amphora, sheaf, brick];

export function resourceLook({ resources }: Economy, resource: number): ResourceLook {
  const unknown = ({ name }: Named): boolean => !RESOURCES.has(name);
  const spare = resources.slice(0, resource).filter(unknown).length % SPARE_ICONS.length;
  const icon = SPARE_ICONS[spare] ?? gem;
  const known = RESOURCES.get(resources[resource]?.name ?? "");
  return known ?? { icon, deposit: { art: icon }, colour: "#8fd8ff" };
}

export function lookOf(economy: Economy, kind: Kind): Look {
  const named = (walks(kind) ? WALKERS : BUILDINGS).get(kind.name);
  if (named) return named;
  if (kind.behaviour === "soldier" && kind.range > 1) return { art: bow };
  const trains = kind.makes.some((made) => economy.kinds[made.kind]?.behaviour === "soldier");
  if (trains && !kind.root && !walks(kind)) return BARRACKS;
  const [rate] = kind.yields;
  if (kind.behaviour === "mine" && rate)
    return { ...PIT, emblem: resourceLook(economy, rate.resource).icon, plaque: "#4a3b2e" };
  return BY_BEHAVIOUR[kind.behaviour];
}
