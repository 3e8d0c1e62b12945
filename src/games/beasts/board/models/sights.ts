// What a beast can see on a cell. It tells other beasts apart only by their strength.

import { oak, pine } from "../../../../sdk/board/models/plants.ts";
import { FLAT, ICON, type Model, SCENERY, UNIT } from "../../../../sdk/board/solids/model.ts";
import { ball, both, group, rod } from "../../../../sdk/board/solids/shapes.ts";
import { ORIGIN } from "../../../../sdk/board/solids/vector.ts";
import { eye, eyes, frown, mouth, PINK, standing } from "./body.ts";

export const apple: Model = {
  name: "beasts apple",
  style: { ...SCENERY, contrast: 0.8 },
  parts: () => [
    ball("#f0503e", [0, 0, 21], [25, 25, 23], 10),
    ball("#ffb3a3", [9, 16, 34], 4.5, 6),
    rod("bark", [0, 0, 40], [3, -3, 56], 2.8),
    ball("pine", [-8, 8, 50], [10, 10, 4.5], 6),
  ],
};

export const appleIcon: Model = {
  name: "beasts apple icon",
  style: ICON,
  parts: () => group({ size: 1.7 }, apple.parts()),
};

/** These stand behind the pad. */
export const trees: Model = {
  name: "beasts trees",
  style: FLAT,
  parts: () => [
    pine([-16, 12, 0], 1.25),
    oak([10, -18, 0], 1.1, "amber"),
    oak([-6, 26, 0], 0.7, "lime"),
    pine([18, 6, 0], 0.85),
  ],
};

export const mouse: Model = {
  name: "beasts mouse",
  style: UNIT,
  parts: () =>
    standing(
      [0.8, 0.8, 0.8],
      PINK,
      ball("snow", ORIGIN, 34, 14),
      eyes(),
      mouth(7, 7, [-2.5, 2.5]),
      ball(PINK, [36, 0, 3], 5, 6),
      both((side) => [
        ball("snow", [2, 29 * side, 33], [6, 20, 20], 10),
        ball(PINK, [6, 29 * side, 33], [4, 13, 13], 10),
      ]),
    ),
};

export const boar: Model = {
  name: "beasts boar",
  style: UNIT,
  parts: () =>
    standing(
      [1, 1.05, 0.95],
      "bark",
      ball("timber", ORIGIN, 34, 14),
      eyes(),
      ball(PINK, [32, 0, -7], [8, 14, 10], 10),
      [-8, 0, 8].map((y) => rod("bark", [6, y, 28], [10, 1.5 * y, 47], 7, 0)),
      both((side) => [
        ball("ink", [39, 5 * side, -6], [2, 2.6, 4], 6),
        rod("white", [27, 16 * side, -15], [36, 27 * side, 5], 5.5, 0, 5),
        rod("bark", [4, 22 * side, 20], [8, 40 * side, 36], 11, 0),
      ]),
    ),
};

export const ogre: Model = {
  name: "beasts ogre",
  style: UNIT,
  parts: () =>
    standing(
      [1.1, 1.15, 1.1],
      "ink",
      ball("soot", ORIGIN, 34, 14),
      eyes("flame"),
      frown(),
      group({ tip: 6 }, mouth(21, 12, [-13, -4.5, 4.5, 13])),
      both((side) => [
        rod("ember", [4, 18 * side, 24], [8, 33 * side, 55], 10, 0, 6),
        ball("soot", [14, 36 * side, -12], 12, 8),
      ]),
    ),
};

/** A beast that hides shows only its eyes. */
export const bush: Model = {
  name: "beasts bush",
  style: UNIT,
  parts: () =>
    group(
      { turn: 38 },
      ball("leaf", [0, 0, 36], 33, 8, 0.2),
      ball("pine", [22, 0, 12], [18, 22, 15], 7, 0.2),
      both((side) => ball("#3fa052", [6, 28 * side, 19], 21, 7, 0.2)),
      group(
        { at: [0, 0, 36], tip: -26 },
        ball("ink", [25, 0, 4], [9, 22, 12], 10),
        both((side) => eye([31, 9 * side, 4], 0.72)),
      ),
    ),
};
