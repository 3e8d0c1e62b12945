import anchor from "art:emoji/anchor";
import castle from "art:emoji/castle";
import hall from "art:emoji/classical-building";
import swords from "art:emoji/crossed-swords";
import crown from "art:emoji/crown";
import deer from "art:emoji/deer";
import dragon from "art:emoji/dragon";
import gem from "art:emoji/gem-stone";
import house from "art:emoji/house";
import hut from "art:emoji/hut";
import ogre from "art:emoji/ogre";
import apple from "art:emoji/red-apple";
import mountain from "art:emoji/snow-capped-mountain";
import star from "art:emoji/star";
import fish from "art:emoji/tropical-fish";
import wolf from "art:emoji/wolf";
import bow from "art:icons/bow-arrow";
import sword from "art:icons/broadsword";
import shield from "art:icons/checked-shield";
import horse from "art:icons/horse-head";
import tower from "art:icons/stone-tower";
import type { BuildingKind, ResourceKind, Tech, UnitKind } from "../rules/types.ts";

export const ART = { star, crown, mountain, swords };

/** Soldiers are one-colour icons, which are drawn on their side's colour. */
export const UNIT_ART: Record<UnitKind, string> = {
  infantry: sword,
  cavalry: horse,
  archer: bow,
  guard: shield,
  wolf,
  ogre,
  wyvern: dragon,
};
export const CASTLE_ART: Record<number, string> = { 1: hut, 2: house, 3: hall, 4: castle };
export const BUILDING_ART: Record<BuildingKind, string> = { port: anchor, tower };
export const RESOURCE_ART: Record<ResourceKind, string> = {
  fruit: apple,
  game: deer,
  fish,
  ore: gem,
};
export const TECH_ART: Record<Tech, string> = {
  hunting: deer,
  climbing: mountain,
  fishing: fish,
  archery: bow,
  shields: shield,
  riding: horse,
  mining: gem,
  navigation: anchor,
};

export function isIcon(svg: string): boolean {
  return svg.includes("currentColor");
}
