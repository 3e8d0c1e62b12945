// Chooses the picture of a unit or resource by its English or French name. Other units get one by
// their behaviour.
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
import { DARK } from "../../../sdk/board/drawing/paint.ts";
import { colourOf } from "../../../sdk/board/teams.ts";
import { walks } from "../rules/economy/tree.ts";
import type { Behaviour, Economy, Kind, Named } from "../rules/economy/types.ts";

export const ART = { swords, zzz };

export function sideColour(owner: number | null): string {
  return owner === null ? DARK : colourOf(owner);
}

export interface Appearance {
  /** This is the picture of a building or a deposit, or of the tool that a walking unit holds. */
  art: string;
  /** A one-colour picture is drawn in this colour. */
  tint?: string;
  /** This small picture is drawn in front of the main one. */
  emblem?: string;
  /** A disc of this colour is drawn behind an emblem that would not stand out. */
  emblemBackground?: string;
  /** A walking unit rides this animal. */
  mount?: string;
}

function byName<T>(table: Record<string, T>): Map<string, T> {
  return new Map(
    Object.entries(table).flatMap(([names, appearance]) =>
      names.split(" ").map((name) => [name, appearance]),
    ),
  );
}

const PIT: Appearance = { art: mine, tint: "#c9975b" };
const BARRACKS: Appearance = { art: tent, emblem: swords };

const BUILDINGS = byName<Appearance>({
  "hut cabane": { art: hut },
  "sawmill scierie": { art: house, emblem: saw },
  "stable ecurie": { art: barn, tint: "#d9694f", emblem: horse },
  "windmill moulin": { art: windmill, tint: "#fff3d6" },
});

const WALKERS = byName<Appearance>({
  "woodcutter bucheron": { art: axe },
  "carpenter charpentier": { art: saw },
  "farmer paysan": { art: sheaf },
  "herder eleveur": { art: ewe },
  "mason macon tailleur_de_pierre": { art: brick },
  "smith forgeron": { art: hammer },
  artisan: { art: amphora },
  "knight chevalier": { art: dagger, mount: horse },
});

const BY_BEHAVIOUR: Record<Behaviour, Appearance> = {
  age: BARRACKS,
  upgrade: BARRACKS,
  worker: { art: pick },
  soldier: { art: dagger },
  castle: { art: castle },
  farm: { art: farm },
  mine: PIT,
  tower: { art: tower, tint: "#d5d9e2" },
};

export interface ResourceAppearance {
  icon: string;
  deposit: Appearance;
  colour: string;
}

const RESOURCES = byName<ResourceAppearance>({
  "wood bois": { icon: log, deposit: { art: fir }, colour: "#1f7a3d" },
  "gold or": { icon: coin, deposit: { art: rock, emblem: coin }, colour: "#ffd23f" },
  "stone pierre": { icon: rock, deposit: { art: rock }, colour: "#b9b9b9" },
  "iron fer metal": {
    icon: bolt,
    deposit: { art: rock, emblem: bolt, emblemBackground: "#8a4326" },
    colour: "#5d6b85",
  },
  "food nourriture": { icon: bread, deposit: { art: ewe }, colour: "#fff3d6" },
});
const SPARE_ICONS = [gem, crate, amphora, sheaf, brick];

export function resourceAppearance({ resources }: Economy, resource: number): ResourceAppearance {
  const unknown = ({ name }: Named): boolean => !RESOURCES.has(name);
  const spare = resources.slice(0, resource).filter(unknown).length % SPARE_ICONS.length;
  const icon = SPARE_ICONS[spare] ?? gem;
  const known = RESOURCES.get(resources[resource]?.name ?? "");
  return known ?? { icon, deposit: { art: icon }, colour: "#8fd8ff" };
}

export function appearanceOf(economy: Economy, kind: Kind): Appearance {
  const named = (walks(kind) ? WALKERS : BUILDINGS).get(kind.name);
  if (named) return named;
  if (kind.behaviour === "soldier" && kind.range > 1) return { art: bow };
  const trains = kind.makes.some((made) => economy.kinds[made.kind]?.behaviour === "soldier");
  if (trains && !kind.root && !walks(kind)) return BARRACKS;
  const [rate] = kind.yields;
  if (kind.behaviour === "mine" && rate)
    return {
      ...PIT,
      emblem: resourceAppearance(economy, rate.resource).icon,
      emblemBackground: "#4a3b2e",
    };
  return BY_BEHAVIOUR[kind.behaviour];
}
