// The buildings that yield or collect resources.

import { arch, flag, roof } from "../../../../sdk/board/models/architecture.ts";
import { boulder, crystal } from "../../../../sdk/board/models/rocks.ts";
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
  lathe,
  type Parts,
  plate,
  prism,
  rod,
} from "../../../../sdk/board/solids/shapes.ts";
import { noiseAt, ORIGIN, type Vector } from "../../../../sdk/board/solids/vector.ts";
import {
  banner,
  barrel,
  FINISHES,
  gabledHouse,
  log,
  type Material,
  shed,
  wheel,
} from "./construction.ts";

function ear(x: number, y: number): Parts {
  return group(
    { at: [x, y, 3], turn: x + y },
    lathe(
      "wheat",
      ORIGIN,
      [
        [4, 0],
        [8, 11],
        [0, 21 + 5 * noiseAt(x, y)],
      ],
      5,
    ),
  );
}

export function farm(material: Material): Parts {
  const crop = (x: number, y: number): Parts => {
    if (material === "logs" || y < 20) return ear(x, y);
    return y > 30
      ? ball("leaf", [x, y, 12], 7.5, 6, 0.2)
      : ball("amber", [x, y, 11], [6.5, 6.5, 5.5], 6);
  };
  const rows = [-46, -23, 0, 23, 46].map((y) => [
    gable("#a0683d", [0, y, 3], [108, 18, 5]),
    [-45, -27, -9, 9, 27, 45].map((x) => crop(x, y)),
  ]);
  return [
    block("soil", ORIGIN, [118, 118, 4], 3),
    rows,
    group({ at: [-54, -54, 0], size: 1.3 }, flag(ORIGIN, 44)),
  ];
}

export function windmill(material: Material): Parts {
  const { walls, tiles, door } = FINISHES[material];
  const sails = [35, 125, 215, 305].map((roll) =>
    group(
      { at: [32, 0, 0], roll },
      rod("bark", ORIGIN, [0, 0, 60], 2.2),
      box("white", [0, 8, 15], [1.5, 16, 44]),
    ),
  );
  return [
    prism("rock", ORIGIN, 33, material === "stone" ? 26 : 7, 8, 31),
    prism(walls, ORIGIN, 31, 92, 8, 20),
    cone(tiles, [0, 0, 92], 28, 38),
    group(
      { turn: 90 },
      plate(door, [29, 0, 0], arch(16, 26), 5),
      banner({ at: [25, 0, 36], tip: -7 }),
    ),
    group({ at: [0, 0, 98], turn: 15 }, rod("bark", ORIGIN, [36, 0, 0], 4, 4, 6), sails),
  ];
}

export function sawmill(material: Material): Parts {
  const pile = [
    [-24, 7],
    [-9, 7],
    [6, 7],
    [-16, 20],
    [-1, 20],
  ].map(([x = 0, z = 0]) => log([x, -24, z], [x, 32, z], 7.5));
  const choppingBlock = [
    prism("bark", ORIGIN, 12, 12, 8, 10),
    prism("wood", ORIGIN, 8, 13),
    rod("timber", [0, 0, 17], [10, -16, 38], 2.2),
    box("steel", [0, 0, 12], [4, 12, 11]),
  ];
  return [
    shed(material, { at: [-6, -14, 0] }, [64, 44, 46]),
    pile,
    group({ at: [40, 30, 0] }, choppingBlock),
  ];
}

/** `ore` is the colour of what the mine yields. */
export function mine(material: Material, ore: Colour = "gold"): Parts {
  const entrance = [
    box("ink", [16, 0, 0], [40, 32, 38]),
    both((side) => box(material === "stone" ? "stone" : "timber", [37, 19 * side, 0], [8, 8, 40])),
    group({ at: [24, 0, 0] }, roof("team", 38, [40, 54, 12])),
    box("timber", [37, 0, 36], [9, 50, 8]),
  ];
  const track = [
    both((side) => box("iron", [56, 8 * side, 1], [44, 2.5, 3])),
    [44, 58, 72].map((x) => box("bark", [x, 0, 0], [5, 26, 2])),
  ];
  const cart = [
    box("iron", [62, 0, 7], [22, 17, 15], 1.25),
    corners((x, y) => wheel([62 + 7 * x, 9 * y, 7], 5)),
  ];
  const yields = [
    recoloured(boulder([62, 0, 20], 10), { rock: "gold" }),
    crystal([-14, 14, 46], -20, 1.1),
    crystal([-16, 2, 50], 16, 0.9),
    crystal([8, -40, 26], 20, 0.9),
    crystal([-8, 44, 18], -28, 0.9),
  ];
  return group(
    { at: [-10, 0, 0], size: 0.92 },
    boulder([-20, -8, 0], 50),
    boulder([2, -42, 0], 30),
    boulder([-16, 38, 0], 26),
    entrance,
    track,
    cart,
    recoloured(yields, { gold: ore }),
    flag([30, 36, 0], 46),
  );
}

export function quarry(material: Material): Parts {
  const blocks: Vector[] = [
    [22, 30, 0],
    [-4, 34, 0],
    [10, 32, 17],
  ];
  const crane = [
    box(FINISHES[material].posts, [26, -26, 0], [8, 8, 76]),
    rod("timber", [26, -38, 70], [26, 16, 84], 4),
    rod("ink", [26, 10, 82], [26, 10, 58], 1),
    block("steel", [26, 10, 44], [18, 18, 15]),
    flag([26, -26, 74], 30),
  ];
  return [
    block("rock", [-22, -18, 0], [56, 70, 26], 5),
    block("rock", [-30, -26, 26], [38, 50, 24], 5),
    blocks.map((at) => block("steel", at, [23, 20, 17])),
    crane,
  ];
}

export function market(material: Material): Parts {
  const stall = (at: Vector, turn: number, goods: Colour): Parts =>
    group(
      { at, turn },
      box("wood", [8, 0, 0], [18, 44, 16]),
      [-13, 0, 13].map((y) => ball(goods, [9, y, 20], 6.5, 6)),
      both((side) => box("bark", [12, 22 * side, 0], [3, 3, 40])),
      [-2, -1, 0, 1, 2].map((stripe) =>
        group(
          { at: [0, stripe * 10, 42], tip: 16 },
          box(stripe % 2 ? "white" : "team", ORIGIN, [32, 10, 3]),
        ),
      ),
    );
  return [
    gabledHouse(material, { at: [-22, -24, 0] }, [54, 50, 46], 24),
    stall([-18, 24, 0], 90, "#f0365a"),
    stall([30, -18, 0], 0, "amber"),
    barrel([32, 32, 0]),
  ];
}

export function smithy(material: Material): Parts {
  const forge = [
    box("rock", ORIGIN, [30, 30, 44]),
    box("rock", [0, 0, 44], [28, 28, 52], 0.6),
    box("soot", [0, 0, 96], [12, 12, 1]),
    plate("ember", [15, 0, 8], arch(18, 22), 2),
    group({ turn: 90 }, plate("flame", [15, 0, 8], arch(18, 22), 2)),
  ];
  const anvil = [
    prism("bark", ORIGIN, 11, 12),
    box("iron", [0, 0, 12], [10, 12, 8]),
    box("iron", [0, 0, 20], [14, 26, 8]),
    rod("iron", [0, -13, 24], [0, -28, 26], 6, 0.5),
  ];
  return [
    gabledHouse(material, { at: [-4, -18, 0] }, [70, 52, 36], 26),
    group({ at: [-18, 24, 0] }, forge),
    group({ at: [28, 34, 0], size: 1.15 }, anvil),
  ];
}
