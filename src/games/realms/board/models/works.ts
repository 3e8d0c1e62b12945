// The buildings that yield stars or points, and the sites that nobody owns.
import { cottage, flag, roof } from "../../../../sdk/board/models/architecture.ts";
import { boulder, crystal, peak } from "../../../../sdk/board/models/rocks.ts";
import { type Model, SCENERY } from "../../../../sdk/board/solids/model.ts";
import type { Colour } from "../../../../sdk/board/solids/palette.ts";
import { recoloured } from "../../../../sdk/board/solids/recoloured.ts";
import {
  ball,
  block,
  both,
  box,
  cone,
  corners,
  gable,
  group,
  type Parts,
  plate,
  prism,
  rod,
} from "../../../../sdk/board/solids/shapes.ts";
import { ORIGIN, polygon, type Vector } from "../../../../sdk/board/solids/vector.ts";

export const farm: Model = {
  name: "realms farm",
  style: SCENERY,
  parts() {
    const sails = [25, 115, 205, 295].map((roll) =>
      group(
        { roll },
        rod("bark", ORIGIN, [0, 0, 38], 1.6),
        box("white", [0, 6, 10], [1.5, 11, 27]),
      ),
    );
    const mill = [
      prism("plaster", ORIGIN, 18, 50, 8, 12),
      cone("team", [0, 0, 49], 16, 20),
      group({ at: [18, 0, 50] }, sails),
    ];
    return [
      block("soil", ORIGIN, [84, 84, 3], 2),
      group({ at: [-12, -12, 0], turn: 35 }, mill),
      [
        [26, -20],
        [26, 22],
        [-18, 28],
      ].map(([x = 0, y = 0]) => [
        prism("wheat", [x, y, 2], 11, 9),
        cone("wheat", [x, y, 11], 11, 12),
      ]),
    ];
  },
};

export const sawmill: Model = {
  name: "realms sawmill",
  style: SCENERY,
  parts() {
    const log = ([x, y, z]: Vector): Parts => [
      rod("bark", [x - 22, y, z], [x + 22, y, z], 6.5, 6.5, 7),
      rod("wood", [x + 22, y, z], [x + 23, y, z], 5.2, 5.2, 7),
    ];
    const shed = [
      box("timber", ORIGIN, [40, 32, 26]),
      gable("timber", [0, 0, 26], [40, 32, 16]),
      roof("team", 22, [47, 41, 21], 2),
    ];
    const blade = [0, 0.4].map((angle) => plate("steel", ORIGIN, polygon(7, 17, angle), 2));
    return [
      prism("sand", ORIGIN, 46, 2, 10),
      group({ at: [-14, -18, 0] }, shed),
      group({ at: [26, -10, 20], turn: 30 }, blade, rod("ink", [-2, 0, 0], [2, 0, 0], 3)),
      box("wood", [26, -10, 0], [16, 34, 12]),
      log([0, 17, 7]),
      log([0, 30, 7]),
      log([0, 23.5, 18]),
    ];
  },
};

export const mine: Model = {
  name: "realms mine",
  style: SCENERY,
  parts() {
    const entrance = [
      box("ink", [-4, 0, 0], [18, 22, 28]),
      both((side) => box("timber", [4, 13 * side, 0], [6, 6, 30])),
      box("team", [0, 0, 28], [18, 38, 7]),
    ];
    const cart = [box("iron", [0, 0, 3], [17, 13, 11], 1.25), crystal([0, 0, 9], 10, 0.7)];
    return [
      peak(-12, -10, 46, 78),
      group({ at: [10, 10, 0], turn: 45 }, entrance),
      group({ at: [36, 18, 0] }, cart),
      flag([-14, 34, 0], 44),
    ];
  },
};

export const market: Model = {
  name: "realms market",
  style: SCENERY,
  parts() {
    const stall = (at: Vector, turn: number, goods: Colour): Parts =>
      group(
        { at, turn },
        box("wood", [6, 0, 0], [13, 32, 11]),
        [-9, 0, 9].map((y) => ball(goods, [7, y, 14], 4.6, 6)),
        corners((x, y) => box("bark", [9 * x, 16 * y, 0], [2.5, 2.5, 31])),
        [-2, -1, 0, 1, 2].map((stripe) =>
          group(
            { at: [-2, stripe * 7.6, 31], tip: 16 },
            box(stripe % 2 ? "white" : "team", ORIGIN, [24, 7.6, 3]),
          ),
        ),
      );
    return [
      block("sand", ORIGIN, [86, 86, 3], 2),
      cottage({ at: [-26, -26, 2], size: 0.9 }),
      stall([-18, 20, 2], 0, "#f0365a"),
      stall([20, -18, 2], 90, "amber"),
      [0, 1, 2].map((coin) => prism("gold", [24 + coin, 24 - coin, 3 + 4 * coin], 8, 3.4, 10)),
    ];
  },
};

export const lair: Model = {
  name: "realms lair",
  style: SCENERY,
  parts() {
    const rocks = [boulder([-8, -8, 0], 40), boulder([24, -26, 0], 19), boulder([-28, 24, 0], 20)];
    const mouth = [
      ball("ink", [0, 0, 12], [12, 19, 21]),
      both((side) => [
        ball("flame", [11, 6.5 * side, 22], [2, 3.6, 2.8], 6),
        rod("plaster", [12, 23 * side, 0], [14, 27 * side, 26], 5.5, 4.5, 6),
        rod("plaster", [14, 27 * side, 25], [14, 15 * side, 50], 4.5, 0, 6),
      ]),
    ];
    return [
      prism("iron", ORIGIN, 47, 2, 9),
      recoloured(rocks, { rock: "soot" }),
      group({ at: [13, 13, 0], turn: 45 }, mouth),
    ];
  },
};

export const ruin: Model = {
  name: "realms ruin",
  style: SCENERY,
  parts() {
    const column = (x: number, y: number, height: number): Parts => [
      box("stone", [x, y, 5], [16, 16, 4]),
      prism("stone", [x, y, 5], 6, height),
    ];
    const chest = [
      block("bark", ORIGIN, [18, 26, 17], 4),
      both((side) => block("gold", [0, 8 * side, 0], [19.5, 4, 18], 4)),
      box("gold", [9, 0, 7], [2, 5, 6]),
    ];
    return [
      block("rock", ORIGIN, [70, 70, 5], 2),
      column(-24, -24, 48),
      column(-24, 22, 48),
      box("stone", [-24, -1, 52], [15, 62, 8]),
      column(22, -24, 24),
      ball("leaf", [-24, 22, 57], [11, 11, 8], 6, 0.3),
      group({ at: [10, 10, 5], turn: 25 }, chest),
    ];
  },
};
