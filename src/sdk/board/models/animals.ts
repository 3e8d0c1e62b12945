import { FLAT, type Model, SCENERY } from "../solids/model.ts";
import type { Colour } from "../solids/palette.ts";
import { ball, block, both, box, cone, corners, group, type Parts, rod } from "../solids/shapes.ts";
import { ORIGIN, type Vector } from "../solids/vector.ts";

export function horse(coat: Colour, mane: Colour): Parts {
  const leg = (x: number, y: number): Parts => [
    rod(coat, [19 * x, 8 * y, 26], [22 * x, 8 * y, 4], 6, 4.6),
    box("ink", [22 * x, 8 * y, 0], [8, 8, 5]),
  ];
  const head = [
    rod(coat, [19, 0, 36], [31, 0, 66], 13, 9),
    rod(coat, [26, 0, 68], [46, 0, 58], 11, 8.5),
    rod("plaster", [45, 0, 58.5], [52, 0, 55], 8.6, 7.5),
    both((side) => [
      cone(coat, [29, 5 * side, 72], 4, 12, 4),
      ball("ink", [37, 7 * side, 66], 2.4, 6),
    ]),
  ];
  const hair = [
    rod(mane, [12, 0, 46], [25, 0, 76], 5.5),
    rod(mane, [-26, 0, 43], [-39, 0, 20], 4, 7, 5),
  ];
  return [block(coat, [0, 0, 22], [54, 24, 24], 5), corners(leg), head, hair];
}

function oneDeer(hasAntlers: boolean): Parts {
  const coat = "#c9743a";
  const antler = (side: number): Parts => [
    rod("plaster", [15, 3 * side, 44], [12, 11 * side, 61], 1.9, 1.2),
    rod("plaster", [14, 6 * side, 51], [22, 9 * side, 58], 1.6, 1),
    rod("plaster", [13, 8 * side, 55], [8, 3 * side, 63], 1.5, 1),
  ];
  return [
    block(coat, [0, 0, 16], [32, 14, 15], 4),
    corners((x, y) => rod("bark", [11 * x, 4 * y, 18], [13 * x, 4 * y, 0], 3, 2)),
    rod(coat, [11, 0, 25], [17, 0, 42], 6.5, 5),
    rod(coat, [13, 0, 43], [27, 0, 38], 7, 3.5),
    ball("ink", [28, 0, 38], 2.2, 6),
    ball("white", [-17, 0, 29], 4.4, 6),
    both((side) => [
      rod(coat, [14, 4 * side, 44], [12, 12 * side, 47], 2.6, 1),
      ball("ink", [20, 4.4 * side, 43], 1.5, 6),
    ]),
    both((side) => [-7, 2].map((x) => ball("plaster", [x, 3.5 * side, 30.5], [2, 2, 1], 6))),
    hasAntlers ? both(antler) : [],
  ];
}

export const deer: Model = {
  name: "deer",
  style: SCENERY,
  parts: () => [
    group({ at: [4, -12, 0], turn: -20, size: 1.12 }, oneDeer(true)),
    group({ at: [-2, 26, 0], turn: 110, size: 0.8 }, oneDeer(false)),
  ],
};

const SHOAL: Vector[] = [
  [-16, 8, 0],
  [12, -16, 0],
  [16, 20, 0],
];

export const fish: Model = {
  name: "fish",
  style: FLAT,
  parts: () =>
    SHOAL.map((at) =>
      group(
        { at, turn: -30, size: 1.3 },
        ball("#14719e", ORIGIN, [12, 5.5, 1.5]),
        rod("#14719e", [-8, 0, 0], [-18, 0, 0], 1, 5),
        ball("white", [7, 1.5, 1.5], 1.3, 6),
      ),
    ),
};
