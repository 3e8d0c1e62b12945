// The plants stand behind the ground, and nothing collides with them. The side away from the sun is darker.
import { box, type Layer } from "../../drawing/layers.ts";
import { PALETTE } from "../../solids/palette.ts";
import type { Theme } from "./themes.ts";

const SHADE = "#2d244030";
const TRUNK: Layer = [box(-4, -30, 8, 38), PALETTE.bark];

function roundTree(colour: string): Layer[] {
  return [
    TRUNK,
    ["M0-71L19-63L27-44L19-25L0-17L-19-25L-27-44L-19-63Z", colour],
    ["M0-71L19-63L27-44L19-25L0-17Z", SHADE],
  ];
}

function pineTier([half, rise]: readonly [number, number]): Layer[] {
  return [
    [`M0 ${-rise - 34}L${half} ${-rise}L0 ${3 - rise}L${-half} ${-rise}Z`, PALETTE.pine],
    [`M0 ${-rise - 34}L${half} ${-rise}L0 ${3 - rise}Z`, SHADE],
  ];
}

export const PLANTS: Record<Theme["plants"][number], Layer[]> = {
  pine: [
    TRUNK,
    ...(
      [
        [26, 12],
        [20, 30],
        [14, 47],
      ] as const
    ).flatMap(pineTier),
  ],
  tree: roundTree(PALETTE.leaf),
  autumnTree: roundTree(PALETTE.amber),
  palm: [
    ["M0 6Q-3-30 7-60", "none", PALETTE.timber, 7],
    ["M7-62Q-14-76-28-50Q-10-60 7-58Q-12-58-14-36Q-4-52 7-58Q4-84-16-82Q0-76 7-62", PALETTE.leaf],
    ["M7-62Q28-78 42-52Q24-61 7-58Q26-58 29-36Q18-52 7-58Q10-84 30-83Q15-76 7-62", PALETTE.pine],
    ["M3-55v.1M10-54v.1", "none", PALETTE.bark, 7],
  ],
  cactus: [
    ["M0 4V-48M0-18H-13V-34M0-26H13V-42", "none", PALETTE.leaf, 10],
    ["M3 4V-48M15.5-27V-42", "none", SHADE, 4],
  ],
  crystal: [
    [
      "M-6 6L-8-22L0-34L8-22L6 6ZM4 6L10-12L19-17L20-6L12 6ZM-4 6L-11-8L-18-11L-18-3L-11 6Z",
      "#ff9ad5",
    ],
    ["M0-34L8-22L6 6H0ZM19-17L20-6L12 6H8Z", SHADE],
  ],
};
