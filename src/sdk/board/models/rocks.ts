import { FLAT, type Model, SCENERY } from "../solids/model.ts";
import { group, lathe, type Parts, prism } from "../solids/shapes.ts";
import { noiseAt, ORIGIN, type Pair, polygon, type Vector } from "../solids/vector.ts";
import { pine } from "./plants.ts";

export function boulder(at: Vector, radius: number): Parts {
  const profile: Pair[] = [
    [0.9, 0],
    [1, 0.5],
    [0.6, 1.1],
    [0, 1.25],
  ];
  return group({ at, size: radius, turn: at[0] * 11 }, lathe("rock", ORIGIN, profile, 5, 0.3));
}

export function crystal(at: Vector, roll: number, size: number): Parts {
  return group(
    { at, roll, size, turn: 45 },
    lathe(
      "gold",
      ORIGIN,
      [
        [5, 0],
        [7.5, 16],
        [0, 26],
      ],
      5,
    ),
  );
}

/** A peak is a pyramid with uneven sides, which is cut in two at a jagged snow line. */
export function peak(x: number, y: number, radius: number, height: number): Parts {
  const ring = (fractionAt: (corner: number) => number): Vector[] =>
    polygon(6, radius, 0.35 + x).map(([u, v], corner) => {
      const fraction = fractionAt(corner);
      const spread = (1 - fraction) * (0.86 + 0.3 * noiseAt(corner, x));
      return [x + u * spread, y + v * spread, height * fraction];
    });
  const snowLine = ring((corner) => (corner % 2 ? 0.52 : 0.66));
  return [
    { colour: "rock", rings: [ring(() => 0), snowLine], rough: true },
    { colour: "snow", rings: [snowLine, ring(() => 1)], rough: true },
  ];
}

export const mountain: Model = {
  name: "mountain",
  style: SCENERY,
  parts: () => [
    peak(-6, 2, 49, 88),
    peak(22, -20, 29, 58),
    boulder([32, 30, 0], 10),
    boulder([12, 42, 0], 6),
  ],
};

export const foothills: Model = {
  name: "foothills",
  style: SCENERY,
  parts: () => [
    peak(-14, -8, 36, 66),
    peak(16, 18, 28, 44),
    boulder([26, -24, 0], 13),
    pine([-20, 34, 0], 0.6),
  ],
};

export const reef: Model = {
  name: "reef",
  style: FLAT,
  parts: () => [
    prism("white", [0, 0, -1], 22, 1, 9),
    prism("white", [20, -18, -1], 13, 1, 7),
    boulder(ORIGIN, 16),
    boulder([21, -18, 0], 9),
  ],
};
