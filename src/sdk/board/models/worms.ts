import { emblem, type Model, UNIT } from "../solids/model.ts";
import { ball, both, cone, group, lathe, type Parts, prism, rod } from "../solids/shapes.ts";
import { ORIGIN, type Pair, type Vector } from "../solids/vector.ts";

const SKIN = "#ffb0a8";
/** Each segment has a centre and a radius, from the tail to the neck. */
const SEGMENTS: [Vector, number][] = [
  [[-22, 44, 9], 8],
  [[-18, 35, 13], 10],
  [[-13, 24, 14], 11.5],
  [[-7, 13, 12], 12.5],
  [[0, 2, 15], 14],
  [[2, 0, 28], 14],
  [[1, 0, 41], 14],
];
const DOME: Pair[] = [
  [20, 0],
  [19, 8],
  [14, 16],
  [7, 20],
  [0, 21],
];

function worm(mouth: Parts, hat: Parts): Parts {
  const eye = (side: number): Parts => [
    ball("white", [16, 7.5 * side, 3], [5, 7, 8.5], 12),
    ball("ink", [19.5, 6.5 * side - 1, 4], [2.6, 3.4, 4.6], 10),
  ];
  return [
    SEGMENTS.map(([centre, radius], index) =>
      ball(index % 2 ? "#ff9f9f" : SKIN, centre, radius, 14),
    ),
    group({ at: [0, 0, 62], tip: -16 }, ball(SKIN, ORIGIN, 20, 16), both(eye), mouth),
    group({ at: [-6, 0, 76], tip: -22 }, prism("teamDark", [0, 0, -1], 22, 4, 14), hat),
  ];
}

export const gunner: Model = {
  name: "worms gunner",
  style: UNIT,
  parts() {
    const smile = both((side) => rod("ink", [17.5, 0, -11], [17, 5.5 * side, -8.5], 1.3));
    const helmet = [lathe("team", ORIGIN, DOME, 14), emblem([18, 0, 10], 4.5, 4)];
    const bazooka = [
      rod("#5d8f5b", [18, 16, 20], [18, -36, 56], 8, 8, 10),
      rod("gold", [18, -34, 54.6], [18, -44, 61.5], 10.5, 10.5, 10),
      rod("iron", [18, 20, 17.2], [18, 13, 22], 10, 10, 10),
      ball(SKIN, [26, -6, 32], 6, 10),
    ];
    return group({ turn: 28 }, worm(smile, helmet), bazooka);
  },
};

export const startledWorm: Model = {
  name: "worms startled",
  style: UNIT,
  parts() {
    const mouth = ball("#7a2438", [16, 0, -11], [3, 4.5, 4.5], 10);
    const hat = [cone("team", ORIGIN, 19, 40, 14), emblem([14, 0, 10], 4.5, 5)];
    return group({ turn: 28 }, worm(mouth, hat));
  },
};
