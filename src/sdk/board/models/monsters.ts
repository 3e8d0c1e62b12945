import { at } from "../../game/json.ts";
import { type Model, UNIT } from "../solids/model.ts";
import {
  ball,
  block,
  both,
  box,
  cone,
  corners,
  group,
  type Parts,
  plate,
  prism,
  rod,
} from "../solids/shapes.ts";
import { ORIGIN, type Pair } from "../solids/vector.ts";

export const wolf: Model = {
  name: "wolf",
  style: UNIT,
  parts() {
    const body = [
      block("iron", [-4, 0, 17], [46, 19, 20], 5),
      ball("rock", [14, 0, 33], [15, 15, 17], 6, 0.2),
    ];
    const head = [
      ball("iron", [27, 0, 44], 13, 6),
      rod("steel", [34, 0, 42], [50, 0, 38], 8, 5),
      ball("ink", [51, 0, 40], 3.4, 6),
      both((side) => [
        cone("iron", [23, 7 * side, 52], 5.5, 16, 4),
        ball("flame", [34, 7.5 * side, 50], 3, 6),
      ]),
    ];
    const legs = corners((x, y) =>
      rod("iron", [16 * x - 4, 7 * y, 20], [20 * x - 3, 7 * y, 0], 5.5, 3.6),
    );
    const tail = [
      rod("iron", [-25, 0, 32], [-40, 0, 42], 4, 8, 5),
      rod("steel", [-40, 0, 42], [-50, 0, 55], 8, 0, 5),
    ];
    return group({ turn: -10, size: 1.15 }, body, head, legs, tail);
  },
};

export const ogre: Model = {
  name: "ogre",
  style: UNIT,
  parts() {
    const skin = "#8c9bb8";
    const body = [ball(skin, [0, 0, 46], [25, 29, 31]), prism("bark", [0, 0, 14], 27, 16, 8, 25)];
    const limbs = both((side) => [
      block(skin, [3, 14 * side, 0], [22, 16, 17]),
      rod(skin, [0, 24 * side, 64], [8, 38 * side, 38], 11, 9, 6),
      ball(skin, [9, 39 * side, 35], 10.5, 6),
    ]);
    const head = [ball(skin, [11, 0, 80], [16, 17, 15]), block(skin, [20, 0, 64], [18, 26, 10])];
    const face = both((side) => [
      cone("white", [27, 9 * side, 72], 3.4, 11, 5),
      ball("flame", [23, 6.5 * side, 86], 4.4),
      ball("ink", [26.4, 6.5 * side, 87], 2),
      rod("plaster", [8, 12 * side, 88], [6, 24 * side, 102], 4.5, 0),
    ]);
    const club = rod("bark", [16, 38, 24], [14, 52, 92], 4, 12, 6);
    return group({ turn: 24, size: 1.15 }, body, limbs, head, face, club);
  },
};

const WING_EDGE: Pair[] = [
  [56, 22],
  [36, 20],
  [26, 2],
  [0, 0],
];

function wing(side: number): Parts {
  const panels = WING_EDGE.slice(1).map((end, index) => {
    const outline: Pair[] = [[24, 50], at(WING_EDGE, index), end];
    return plate(
      index % 2 ? "amber" : "ember",
      ORIGIN,
      outline.map(([y, z]) => [y * side, z]),
    );
  });
  const bones = [
    rod("soot", ORIGIN, [0, 24 * side, 52], 4.5, 3.4),
    rod("soot", [0, 24 * side, 52], [0, 58 * side, 22], 3.4, 1.5),
    rod("soot", [1, 24 * side, 52], [1, 26 * side, 2], 2, 1),
  ];
  return group({ at: [-10, 10 * side, 42], turn: 18 * side + 14 }, panels, bones);
}

export const wyvern: Model = {
  name: "wyvern",
  style: UNIT,
  parts() {
    const body = [
      ball("soot", [-4, 0, 30], [27, 21, 23]),
      ball("amber", [6, 0, 28], [19, 15, 19]),
      rod("soot", [6, 0, 40], [17, 0, 68], 14, 11, 6),
    ];
    const head = [
      ball("soot", [20, 0, 74], [17, 17, 14]),
      block("soot", [38, 0, 66], [24, 20, 11]),
      group({ at: [34, 0, 60], tip: 20 }, box("ember", ORIGIN, [24, 15, 5])),
    ];
    const face = both((side) => [
      ball("flame", [30, 9.5 * side, 80], 5.8),
      ball("ink", [34, 11.5 * side, 81.5], [2, 2, 3.6], 6),
      rod("soot", [34, 4 * side, 85], [25, 14 * side, 90], 2.6),
      rod("plaster", [14, 9 * side, 82], [4, 17 * side, 106], 5, 0, 5),
      rod("white", [46, 7 * side, 67], [46, 7 * side, 58], 2.8, 0),
    ]);
    const tail = [
      rod("soot", [-22, 0, 24], [-42, 16, 10], 13, 7, 6),
      rod("soot", [-41, 15, 10], [-42, 40, 18], 7, 3, 6),
      rod("ember", [-42, 38, 17], [-42, 54, 28], 8, 0),
    ];
    const legs = both((side) => [
      block("soot", [8, 16 * side, 0], [22, 13, 9]),
      ball("soot", [-2, 17 * side, 16], [13, 8, 13], 6),
    ]);
    return group({ turn: 4, size: 1.08 }, body, head, face, tail, legs, both(wing));
  },
};
