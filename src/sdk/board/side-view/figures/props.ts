// The pictures that both games of worms use. Each points to the right, and fits a box of 48 by 48.
import { box, type Layer } from "../../drawing/layers.ts";
import { PALETTE } from "../../solids/palette.ts";

const INK = PALETTE.ink;

export const BAZOOKA: Layer[] = [
  [box(-18, -5, 38, 10), "#5d7f5b", INK, 3],
  [box(-17, -4, 36, 3), "#8cb07c"],
  [box(-21, -6.5, 5, 13), PALETTE.iron, INK, 2.6],
  [box(15, -7, 7, 14), PALETTE.gold, INK, 2.6],
];

/** The rocket is a match with fins. */
export const ROCKET: Layer[] = [
  ["M-7-3L-17-11L-16 0L-17 11L-7 3Z", "#b82a30", INK, 3],
  [box(-16, -3.5, 26, 7), PALETTE.match, INK, 3],
  ["M5-4.5Q13-9 20-5Q25 0 20 5Q13 9 5 4.5Z", "#ff4f40", INK, 3],
  ["M10-3L16-3.5", "none", "#ffffffaa", 1.8],
];

export const FLYING_ROCKET: Layer[] = [
  ["M-15-5Q-28-7-40 0Q-28 7-15 5Z", PALETTE.ember],
  ["M-15-3Q-24-3-30 0Q-24 3-15 3Z", PALETTE.flame],
  ...ROCKET,
];

export const FLAME: Layer[] = [
  [
    "M1-14C2-7 9-5 9 2A9 9 0 0 1-9 2C-9-2-7-4-5-7C-4-4-3-4-2-4C-3-8-2-11 1-14",
    PALETTE.ember,
    "#fff6c8",
    2,
  ],
  ["M.5-6C2-2 6-1 6 3.5A6 6 0 0 1-6 3.5C-6 0-1-1 .5-6", PALETTE.flame],
];
