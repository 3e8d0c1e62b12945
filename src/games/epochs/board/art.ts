import lab from "art:emoji/alembic";
import castle from "art:emoji/castle";
import temple from "art:emoji/classical-building";
import swords from "art:emoji/crossed-swords";
import oak from "art:emoji/deciduous-tree";
import fir from "art:emoji/evergreen-tree";
import factory from "art:emoji/factory";
import saucer from "art:emoji/flying-saucer";
import gem from "art:emoji/gem-stone";
import house from "art:emoji/house";
import hut from "art:emoji/hut";
import keep from "art:emoji/japanese-castle";
import office from "art:emoji/office-building";
import palm from "art:emoji/palm-tree";
import pick from "art:emoji/pick";
import radioactive from "art:emoji/radioactive";
import rocket from "art:emoji/rocket";
import dish from "art:emoji/satellite-antenna";
import hall from "art:emoji/school";
import shield from "art:emoji/shield";
import biplane from "art:emoji/small-airplane";
import mast from "art:emoji/tokyo-tower";
import flag from "art:emoji/triangular-flag";
import stick from "art:icons/bo";
import bow from "art:icons/bow-arrow";
import machineGun from "art:icons/bullets";
import cannon from "art:icons/cannon";
import catapult from "art:icons/catapult";
import cauldron from "art:icons/cooking-pot";
import crossbow from "art:icons/crossbow";
import unarmed from "art:icons/fist";
import longbow from "art:icons/high-shot";
import jet from "art:icons/jet-fighter";
import laser from "art:icons/laser-gun";
import musket from "art:icons/musket";
import bazooka from "art:icons/panzerfaust";
import pike from "art:icons/pikeman";
import rock from "art:icons/rock";
import spear from "art:icons/spears";
import giantCatapult from "art:icons/trebuchet";
import { at } from "../../../sdk/game/json.ts";
import type { Arm, BuildingKind } from "../rules/figures.ts";

export const ART = { swords, gem, lab, pick, radioactive, rocket, shield, flag, palm };
export const TREES = [oak, fir];
const TOWERS = [hut, house, temple, keep, castle, hall, office, mast, dish, saucer];
const WORKS = { mine: pick, factory, lab };

const ARMS: Partial<Record<Arm, string>> = {
  unarmed,
  rock,
  stick,
  catapult,
  spear,
  pike,
  bow,
  longbow,
  cauldron,
  giantCatapult,
  crossbow,
  cannon,
  musket,
  biplane,
  machineGun,
  jet,
  bazooka,
  nuke: radioactive,
  deterrent: rocket,
  saucer,
  laser,
};

export function armArt(arm: Arm): string {
  return ARMS[arm] ?? shield;
}

export function buildingArt(kind: BuildingKind, epoch: number): string {
  return kind === "tower" ? at(TOWERS, epoch) : WORKS[kind];
}
