// The parts that all beasts share. A face's parts are placed around the middle of a ball of radius 34.
import type { Colour } from "../../../../sdk/board/solids/palette.ts";
import { ball, both, group, type Parts, rod } from "../../../../sdk/board/solids/shapes.ts";
import { ORIGIN, type Vector } from "../../../../sdk/board/solids/vector.ts";

export const THROAT: Colour = "#5a1636";
export const PINK: Colour = "#ff9db0";

export function eye(at: Vector, size = 1, white: Colour = "white"): Parts {
  return group(
    { at, size },
    ball(white, ORIGIN, [7, 10, 11], 10),
    ball("ink", [5, -1, 0.5], [3.4, 5.2, 6.2], 8),
    ball("white", [8, 0.8, 3], 1.7, 6),
  );
}

export function eyes(white?: Colour): Parts {
  return both((side) => eye([26, 12.5 * side, 13], 1, white));
}

export function frown(colour: Colour = "ink"): Parts {
  return both((side) => rod(colour, [32, 3 * side, 19], [25, 22 * side, 27], 3.8));
}

/** An open mouth has an upper tooth at each of `teeth`, which are distances from its middle. */
export function mouth(width: number, height: number, teeth: number[] = []): Parts {
  const top = height * 0.8 - 7;
  return [
    ball(THROAT, [28, 0, -7], [8, width, height], 12),
    ball(PINK, [32, 0, -7 - height / 2], [4, width / 2, height / 2.8], 8),
    teeth.map((y) => rod("white", [35 - Math.abs(y) / 5, y, top], [37, y, top - 9], 4.2, 0.6, 6)),
  ];
}

/** Stands a body on two feet, and tips its face towards the camera. `shape` stretches all of it. */
export function standing(shape: Vector, feet: Colour, ...body: Parts[]): Parts {
  return group(
    { turn: 38, size: shape },
    group({ at: [0, 0, 39], tip: -26 }, body),
    both((side) => ball(feet, [15, 18 * side, 5], [14, 11, 7], 8)),
  );
}
