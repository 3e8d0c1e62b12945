import { emblem, type Model, SCENERY, UNIT } from "../../../../sdk/board/solids/model.ts";
import { ball, both, group, type Parts, rod } from "../../../../sdk/board/solids/shapes.ts";
import { ORIGIN } from "../../../../sdk/board/solids/vector.ts";

/** A beast is a ball on two feet. The mouth and the ears are placed around the middle of that ball. */
function beast(mouth: Parts, ears: Parts): Parts {
  const eye = (side: number): Parts => [
    ball("white", [26, 12 * side, 14], [7, 9.5, 10.5], 12),
    ball("ink", [31, 11.5 * side - 1.5, 15], [3.4, 4.8, 5.8], 10),
  ];
  const limbs = both((side) => [
    ball("teamDark", [12, 17 * side, 5], [14, 10, 7], 10),
    rod("team", [6, 28 * side, 36], [16, 43 * side, 44], 8, 5, 8),
  ]);
  const body = [ball("team", ORIGIN, 34, 18), both(eye), mouth, ears];
  return group({ turn: 26 }, group({ at: [0, 0, 39], tip: -18 }, body), limbs);
}

export const hungryBeast: Model = {
  name: "beasts hungry",
  style: UNIT,
  parts: () =>
    beast(
      [
        ball("#5a1636", [26, 0, -9], [9, 19, 12], 14),
        ball("#ff8fa3", [29.5, 0, -15], [5, 9, 4.5], 10),
        [-11, -4, 4, 11].map((y) =>
          rod("white", [33.5 - Math.abs(y) / 5, y, 0], [35.5, y, -8], 4, 0, 6),
        ),
      ],
      both((side) => rod("plaster", [2, 17 * side, 25], [6, 30 * side, 54], 8, 0, 8)),
    ),
};

export const timidBeast: Model = {
  name: "beasts timid",
  style: UNIT,
  parts: () =>
    beast(
      [
        ball("#5a1636", [31, 0, -4], [4, 5.5, 5], 10),
        group({ tip: 32 }, emblem([33.5, 0, 0], 6, 3)),
      ],
      both((side) => ball("teamDark", [0, 22 * side, 32], [6, 11, 14], 10)),
    ),
};

export const apple: Model = {
  name: "beasts apple",
  style: SCENERY,
  parts: () => [
    ball("#f0503e", [0, 0, 14], [16, 16, 15], 10),
    rod("bark", [0, 0, 26], [2, -2, 37], 1.8),
    ball("leaf", [-6, 6, 33], [6.5, 6.5, 3], 6),
  ],
};
