// Each people builds with its own material and its own roofs. A roof always has the owner's colour.
import { arch, cottage, flag, keep, turret } from "../../../../sdk/board/models/architecture.ts";
import type { Colour } from "../../../../sdk/board/solids/palette.ts";
import {
  ball,
  block,
  both,
  box,
  cone,
  gable,
  group,
  lathe,
  type Parts,
  type Placement,
  plate,
  prism,
  pyramid,
  rod,
} from "../../../../sdk/board/solids/shapes.ts";
import { ORIGIN, type Pair, type Vector } from "../../../../sdk/board/solids/vector.ts";
import type { People } from "../../rules/types.ts";

export interface BuildingStyle {
  /** Ramparts are made of this. */
  material: Colour;
  house(placement: Placement): Parts;
  turret(at: Vector, radius: number, height: number): Parts;
  keep(at: Vector, width: number, height: number): Parts;
}

/** The classic edition builds in this style, and so do neutral villages, whose roofs are straw. */
export function plainStyle(roofs: Colour): BuildingStyle {
  return {
    material: "stone",
    house: (placement) => cottage(placement, roofs),
    turret: (at, radius, height) => turret(at, radius, height, roofs),
    keep: (at, width, height) => keep(at, width, height, roofs),
  };
}

/** `roof` is made for walls with a radius of 10, and `peak` is its height. */
function styleOf(
  material: Colour,
  plan: "round" | "square",
  peak: number,
  roof: () => Parts,
): BuildingStyle {
  const tower = (radius: number, height: number): Parts => [
    plan === "round"
      ? prism(material, ORIGIN, radius * 1.1, height, 8)
      : box(material, ORIGIN, [2 * radius, 2 * radius, height]),
    group({ at: [0, 0, height], size: radius / 10 }, roof()),
    box("soot", [0, 0, height - 12], [2.1 * radius, radius / 3, 7]),
    box("soot", [0, 0, height - 12], [radius / 3, 2.1 * radius, 7]),
  ];
  return {
    material,
    house: (placement) => group(placement, tower(13, 19), plate("bark", [13.6, 0, 0], arch(8, 14))),
    turret: (at, radius, height) => group({ at }, tower(radius, height)),
    keep: (at, width, height) =>
      group({ at }, tower(width / 2, height), flag([0, 0, height + (peak * width) / 22], 26)),
  };
}

const DOME: Pair[] = [
  [11.5, 0],
  [12.5, 4],
  [10.5, 9],
  [6, 13],
  [0, 15],
];
const BARN: Pair[] = [
  [-13, -1],
  [13, -1],
  [9, 9],
  [0, 14],
  [-9, 9],
];

export const BUILDING_STYLES: Record<People, BuildingStyle> = {
  woodfolk: styleOf("timber", "round", 22, () => [
    cone("team", [0, 0, -1], 15.5, 13, 6),
    cone("team", [0, 0, 6], 11, 12, 6),
    cone("pine", [0, 0, 13], 6.5, 10, 6),
  ]),
  highlanders: styleOf("rock", "square", 9, () => [
    block("team", ORIGIN, [25, 25, 5], 2),
    block("team", [0, 0, 5], [16, 16, 5], 2),
    box("iron", [6, -6, 0], [5, 5, 14]),
  ]),
  seafarers: styleOf("snow", "square", 15, () => [
    box("snow", [0, 0, -1], [23, 23, 2]),
    lathe("team", [0, 0, 1], DOME, 10),
    ball("gold", [0, 0, 17], 2, 6),
  ]),
  riders: styleOf("sand", "round", 15, () => [
    prism("plaster", [0, 0, -3], 13.5, 3, 10),
    prism("team", ORIGIN, 14.5, 7, 10, 4.5),
    cone("team", [0, 0, 6], 5, 9, 10),
    ball("ember", [0, 0, 16], 2.2, 6),
  ]),
  farmers: styleOf("plaster", "square", 14, () => [
    plate("team", ORIGIN, BARN, 23),
    group({ size: [1.04, 0.7, 0.7] }, plate("straw", ORIGIN, BARN, 23)),
  ]),
  wardens: styleOf("mail", "square", 26, () => [
    pyramid("team", ORIGIN, [25, 25, 8]),
    gable("team", ORIGIN, [20, 14, 20]),
    both((side) => rod("plaster", [9 * side, 0, 16], [15 * side, 0, 27], 2.2, 0)),
  ]),
};
