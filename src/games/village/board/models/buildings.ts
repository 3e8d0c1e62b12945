// Makes the models of buildings, in each material.
import { type Model, SCENERY } from "../../../../sdk/board/solids/model.ts";
import type { Colour } from "../../../../sdk/board/solids/palette.ts";
import { group, type Parts } from "../../../../sdk/board/solids/shapes.ts";
import { MATERIALS, type Material } from "./construction.ts";
import { castle, foundation, hall, house, hut, site, temple } from "./dwellings.ts";
import { barracks, range, stable, tower, workshop } from "./forts.ts";
import { farm, market, mine, quarry, sawmill, smithy, windmill } from "./workplaces.ts";

/** The rules keep a free cell all round a building, so it is drawn larger than its own cell. */
const SIZE = 1.32;

function building(name: string, parts: () => Parts): Model {
  return { name: `village ${name}`, style: SCENERY, parts: () => group({ size: SIZE }, parts()) };
}

function inEachMaterial(name: string, parts: (material: Material) => Parts): Model[] {
  return MATERIALS.map((material) => building(`${name} ${material}`, () => parts(material)));
}

/** Each building has a model for each of `MATERIALS`, or one for all. */
export const BUILDINGS = {
  hall: inEachMaterial("hall", hall),
  castle: [building("castle", castle)],
  house: inEachMaterial("house", house),
  hut: [building("hut", hut)],
  farm: inEachMaterial("farm", farm),
  windmill: inEachMaterial("windmill", windmill),
  sawmill: inEachMaterial("sawmill", sawmill),
  mine: inEachMaterial("mine", mine),
  quarry: inEachMaterial("quarry", quarry),
  market: inEachMaterial("market", market),
  smithy: inEachMaterial("smithy", smithy),
  barracks: inEachMaterial("barracks", barracks),
  range: inEachMaterial("range", range),
  stable: inEachMaterial("stable", stable),
  workshop: inEachMaterial("workshop", workshop),
  tower: inEachMaterial("tower", tower),
  temple: inEachMaterial("temple", temple),
};

/** Returns the models of a mine whose ore has a colour. */
export function mineOf(ore: Colour): Model[] {
  return inEachMaterial(`mine ${ore}`, (material) => mine(material, ore));
}

/** A building site goes through these stages. */
export const SITES = [building("foundation", foundation), building("site", site)];
