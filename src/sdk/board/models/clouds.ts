import { FLAT, type Model } from "../solids/model.ts";
import type { Colour } from "../solids/palette.ts";
import { ball, group } from "../solids/shapes.ts";
import type { Vector } from "../solids/vector.ts";

/** Each puff has an x, a y and a radius. */
const PUFFS: Vector[] = [
  [0, -8, 44],
  [-44, 4, 30],
  [45, 2, 34],
  [10, 26, 27],
];

/** Cloud is hardly shaded, so that neighbours merge into one bank. */
function cloudOf(name: string, colour: Colour): Model {
  return {
    name,
    style: { ...FLAT, contrast: 0.13 },
    parts: () =>
      group(
        { at: [0, 0, 6], turn: -45 },
        PUFFS.map(([x, y, radius]) => ball(colour, [x, y, 0], [radius, radius, radius * 0.8], 14)),
      ),
  };
}

/** Cloud gets bluer with its distance from known land. */
export const CLOUDS = [
  cloudOf("cloud", "cloud"),
  cloudOf("farCloud", "#dceafe"),
  cloudOf("farthestCloud", "#b9d4fb"),
] as const;
