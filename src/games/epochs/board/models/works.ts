// The models of workplaces, of building sites, and of what lies on the land.
import { arch, flag, roof } from "../../../../sdk/board/models/architecture.ts";
import { oak, pine } from "../../../../sdk/board/models/plants.ts";
import { boulder, crystal } from "../../../../sdk/board/models/rocks.ts";
import { ICON, type Model, SCENERY } from "../../../../sdk/board/solids/model.ts";
import type { Colour } from "../../../../sdk/board/solids/palette.ts";
import { recoloured } from "../../../../sdk/board/solids/recoloured.ts";
import {
  ball,
  block,
  both,
  box,
  corners,
  group,
  type Parts,
  plate,
  prism,
  rod,
  solidsOf,
} from "../../../../sdk/board/solids/shapes.ts";
import { ORIGIN, polygon, type Vector } from "../../../../sdk/board/solids/vector.ts";
import { BRICK, GLASS } from "./towers.ts";

const ORE_COLOURS: Colour[] = ["timber", "gold", "#4fd6a8", "#ff8fc7", "#b58cff"];

function scenery(name: string, parts: () => Parts): Model {
  return { name: `epochs ${name}`, style: SCENERY, parts: () => group({ size: 1.3 }, parts()) };
}

function painted(colour: Colour, parts: Parts): Parts {
  return solidsOf(parts).map((solid) => ({ ...solid, colour }));
}

function crystals(at: Vector, size: number): Parts {
  return group(
    { at, size },
    crystal(ORIGIN, 0, 1.2),
    crystal([5, -5, 0], 32, 0.85),
    crystal([-5, 5, 0], -32, 0.85),
  );
}

/** There is a lump of ore for each tier of elements. */
export const ORES: Model[] = ORE_COLOURS.map((colour, tier) => ({
  name: `epochs ore ${tier}`,
  style: ICON,
  parts: () => painted(colour, crystals(ORIGIN, 2)),
}));

export const pit = scenery("pit", () => [
  prism("soil", ORIGIN, 31, 4, 9, 27),
  prism("#6b4a45", [0, 0, 3], 22, 1.5, 9),
  crystals([-4, -4, 3], 0.85),
  boulder([-26, -14, 0], 13),
  boulder([-8, -28, 0], 9),
]);

export const WORKPLACE_MODELS = {
  mine: scenery("mine", () => [
    boulder([-12, -4, 0], 36),
    boulder([-8, 25, 0], 18),
    crystals([-14, -2, 36], 0.7),
    box("soot", [17, 0, 0], [14, 22, 27]),
    both((side) => box("timber", [25, 13 * side, 0], [5, 5, 28])),
    group({ at: [17, 0, 0] }, roof("team", 27, [26, 38, 11])),
    box("iron", [38, 0, 3], [14, 12, 10], 1.25),
    ball("gold", [38, 0, 14], [7, 6, 5], 6, 0.3),
  ]),
  factory: scenery("factory", () => [
    box(BRICK, ORIGIN, [52, 60, 28]),
    [-30, -10, 10].map((y) => [
      plate(
        "team",
        [0, y, 28],
        [
          [0, 0],
          [20, 0],
          [0, 15],
        ],
        55,
      ),
      box("flame", [0, y + 10, 12], [53, 9, 9]),
    ]),
    group({ turn: 90 }, plate("soot", [30, 0, 0], arch(22, 22))),
    prism(BRICK, [-16, -22, 0], 8.5, 76, 8, 6),
    prism("white", [-16, -22, 60], 7.3, 7),
    prism("soot", [-16, -22, 76], 7.5, 4),
  ]),
  lab: scenery("lab", () => [
    prism("white", ORIGIN, 26, 28, 10),
    prism(GLASS, [0, 0, 12], 26.6, 8, 10),
    prism("steel", [0, 0, 28], 29, 4, 10),
    ball("team", [0, 0, 32], 23, 12),
    rod("steel", [0, 0, 38], [22, -18, 68], 5, 7, 8),
    rod("gold", [21, -17, 66.5], [23, -19, 69.5], 8.4, 8.4, 8),
  ]),
};

/** Inventors work at this table until there is a lab. */
export const study = scenery("study", () => [
  corners((x, y) => box("bark", [9 * x, 15 * y, 0], [4, 4, 17])),
  block("timber", [0, 0, 17], [26, 40, 4], 1),
  box("white", [1, 6, 21], [16, 18, 1]),
  ball("#4fd6a8", [0, -11, 27], 7),
  prism("steel", [0, -11, 32], 2.6, 9),
]);

export const scaffold = scenery("scaffold", () => [
  box("stone", ORIGIN, [46, 46, 15]),
  box("stone", [-10, -6, 15], [26, 34, 14]),
  corners((x, y) => [
    box("wood", [28 * x, 28 * y, 0], [4.5, 4.5, 54]),
    [24, 48].map((z) => rod("wood", [28 * x, 28 * y, z], [-28 * y, 28 * x, z], 2.6)),
  ]),
  rod("timber", [28, -28, 0], [28, 28, 48], 2),
  flag([-28, -28, 54], 28),
]);

function plantedFlag(): Parts {
  return [
    polygon(5, 13).map(([x, y]) => boulder([x, y, 0], 9)),
    group({ size: 3 }, flag(ORIGIN, 44)),
  ];
}

export const startFlag = scenery("start flag", plantedFlag);
export const freeFlag = scenery("free flag", () => recoloured(plantedFlag(), { team: "ember" }));

export const crater = scenery("crater", () => [
  prism("#57496f", ORIGIN, 92, 12, 14, 74),
  prism("ink", [0, 0, 11], 66, 1.5, 14),
  prism("#a6f25c", [0, 0, 12], 34, 1, 9),
  prism("flame", [0, 0, 12.5], 14, 1, 7),
  polygon(9, 76).map(([x, y], index) => painted("soot", boulder([x, y, 6], 9 + (index % 3) * 4))),
]);

export const deadTrees = scenery("dead trees", () =>
  polygon(3, 24).map(([x, y], index) =>
    group(
      { at: [x, y, 0], size: 1 - index * 0.15, turn: 120 + 20 * index },
      rod("ink", ORIGIN, [0, 0, 46], 4.5, 2),
      both((side) => rod("ink", [0, 0, 22 + 5 * side], [14 * side, 0, 40 + 5 * side], 2.6, 1)),
    ),
  ),
);

export const copse = scenery("copse", () => [pine([-12, -10, 0], 1.05), oak([-14, 16, 0], 0.8)]);
export const stones = scenery("stones", () => [
  boulder(ORIGIN, 17),
  boulder([20, -12, 0], 9),
  boulder([-4, 22, 0], 7),
]);
