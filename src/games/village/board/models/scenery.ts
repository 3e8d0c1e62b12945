// What stands on the map only to be looked at.
import { meadow, oak, pine } from "../../../../sdk/board/models/plants.ts";
import { foothills, mountain } from "../../../../sdk/board/models/rocks.ts";
import { type Model, SCENERY } from "../../../../sdk/board/solids/model.ts";
import { recoloured } from "../../../../sdk/board/solids/recoloured.ts";
import { group, type Parts } from "../../../../sdk/board/solids/shapes.ts";
import { ORIGIN } from "../../../../sdk/board/solids/vector.ts";
import { sheep } from "./resources.ts";

function scenery(name: string, parts: () => Parts, style = SCENERY): Model {
  return { name: `village ${name}`, style, parts };
}

const tallPine = scenery("tall pine", () => pine(ORIGIN, 3));
const tallFir = scenery("tall fir", () => recoloured(pine([3, 0, 0], 2.6), { pine: "#3aa066" }));

/** The forest around the map has these trees. Some are listed twice, because they are common. */
export const FOREST = [
  tallPine,
  tallFir,
  tallPine,
  tallFir,
  tallPine,
  scenery("tall oak", () => oak(ORIGIN, 2.6)),
];
export const PEAKS = [mountain, foothills].map(({ name, parts }) =>
  scenery(name, () => group({ size: 1.45 }, parts())),
);
export const flowers = scenery("flowers", () => group({ size: 1.3 }, meadow.parts()), meadow.style);
export const flock = scenery("flock", sheep);
