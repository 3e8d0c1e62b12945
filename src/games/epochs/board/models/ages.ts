// Towers and people from the first epoch, the middle ones and the last.
import { arch, flag, keep, turret } from "../../../../sdk/board/models/architecture.ts";
import { faceOn, hat, person } from "../../../../sdk/board/models/people.ts";
import { boulder } from "../../../../sdk/board/models/rocks.ts";
import { ICON, type Model, SCENERY, UNIT } from "../../../../sdk/board/solids/model.ts";
import {
  ball,
  block,
  both,
  cone,
  group,
  lathe,
  plate,
  prism,
  rod,
} from "../../../../sdk/board/solids/shapes.ts";
import { ORIGIN, type Pair, polygon } from "../../../../sdk/board/solids/vector.ts";

export const standingStones: Model = {
  name: "epochs standing stones",
  style: SCENERY,
  parts: () => [
    both((side) => block("rock", [0, 24 * side, 0], [22, 22, 58])),
    block("rock", [0, 0, 58], [28, 84, 19], 4),
    boulder([26, -40, 0], 11),
    flag([0, 0, 76], 32),
  ],
};

export const stoneTower: Model = {
  name: "epochs stone tower",
  style: SCENERY,
  parts: () => [
    keep(ORIGIN, 44, 84),
    both((side) => turret([24 * side, -24 * side, 0], 12, 50)),
    plate("bark", [22, 0, 0], arch(16, 26)),
  ],
};

export const spaceport: Model = {
  name: "epochs spaceport",
  style: SCENERY,
  parts: () => [
    prism("iron", ORIGIN, 40, 6, 12),
    prism("steel", [0, 0, 14], 15, 62, 12),
    prism("team", [0, 0, 36], 15.6, 8, 12),
    cone("team", [0, 0, 76], 15, 34, 12),
    ball("shallow", [9, 9, 60], 6.5),
    polygon(4, 1).map(([x, y]) => rod("team", [12 * x, 12 * y, 34], [28 * x, 28 * y, 6], 7, 3)),
  ],
};

export const caveman: Model = {
  name: "epochs caveman",
  style: UNIT,
  parts: () =>
    faceOn(
      person([4, 19, 28], [8, -24, 42]),
      hat(
        rod("plaster", [0, -14, 10], [0, 14, 10], 3),
        both((side) => ball("plaster", [0, 15 * side, 10], 5.5)),
      ),
      rod("timber", [8, -21, 32], [8, -44, 92], 3.5, 12, 7),
    ),
};

const HULL: Pair[] = [
  [18, -12],
  [52, -2],
  [52, 2],
  [26, 13],
];

export const saucer: Model = {
  name: "epochs saucer",
  style: ICON,
  parts: () =>
    group(
      { roll: 10, turn: 45, tip: -14 },
      lathe("steel", ORIGIN, HULL, 18),
      prism("team", [0, 0, -3], 54, 6, 18),
      ball("shallow", [0, 0, 13], [24, 24, 23], 16),
      polygon(9, 40).map(([x, y]) => ball("flame", [x, y, 7], 4.6)),
    ),
};

export const beam: Model = {
  name: "epochs beam",
  style: { outline: false, shadow: false, contrast: 0.2 },
  parts: () => prism("#fff3a8", ORIGIN, 34, 130, 16, 12),
};
