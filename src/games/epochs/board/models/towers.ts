// A tower has a model for each of the ten epochs. Each is taller or prouder than the one before.
import { arch, flag, keep, roof, turret, wall } from "../../../../sdk/board/models/architecture.ts";
import { boulder } from "../../../../sdk/board/models/rocks.ts";
import { emblem, type Model, SCENERY } from "../../../../sdk/board/solids/model.ts";
import type { Colour } from "../../../../sdk/board/solids/palette.ts";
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
  pyramid,
  rod,
} from "../../../../sdk/board/solids/shapes.ts";
import { ORIGIN, type Pair, polygon, type Vector } from "../../../../sdk/board/solids/vector.ts";

export const BRICK: Colour = "#d9775a";
export const GLASS: Colour = "#8fdcf0";
const CONCRETE: Colour = "#d5d3e0";

/** Makes a part on both walls that face the camera. */
function onFronts(parts: Parts): Parts {
  return [parts, group({ turn: 90 }, parts)];
}

function camp(): Parts {
  const poles = polygon(4, 7).map(([x, y]) => rod("bark", [-x, -y, 50], [x, y, 80], 1.8));
  const tent = [
    cone("plaster", ORIGIN, 31, 66, 8),
    prism("team", [0, 0, 14], 25.2, 22, 8, 14.8),
    rod("soot", [18, 18, 0], [13, 13, 27], 8, 0),
    poles,
  ];
  const gate = [
    both((side) => block("rock", [0, 17 * side, 0], [17, 16, 50])),
    block("rock", [0, 0, 50], [21, 60, 15], 4),
    flag([0, 0, 64], 34),
  ];
  return [
    group({ at: [-22, 18, 0] }, tent),
    group({ at: [2, -28, 0], turn: 30 }, gate),
    polygon(6, 10).map(([x, y]) => boulder([22 + x, 18 + y, 0], 4)),
    cone("ember", [22, 18, 0], 8, 21, 5),
    cone("flame", [25, 21, 0], 5, 13, 5),
  ];
}

function ziggurat(): Parts {
  const stairs = plate(
    "plaster",
    ORIGIN,
    [
      [0, 0],
      [58, 0],
      [18, 60],
      [0, 60],
    ],
    15,
  );
  return [
    [92, 68, 46].map((width, step) => [
      box("clay", [0, 0, 20 * step], [width, width, 17], 0.93),
      box("sand", [0, 0, 20 * step + 17], [width * 0.95, width * 0.95, 3]),
    ]),
    stairs,
    group({ turn: -90 }, stairs),
    box("team", [0, 0, 60], [27, 27, 22]),
    block("gold", [0, 0, 82], [33, 33, 6], 2),
    onFronts(plate("soot", [14, 0, 60], arch(10, 16))),
    flag([0, 0, 88], 30),
  ];
}

function temple(): Parts {
  const columns = [-33, -11, 11, 33].flatMap((x) =>
    [-27, -9, 9, 27]
      .filter((y) => Math.abs(x) === 33 || Math.abs(y) === 27)
      .map((y) => prism("white", [x, y, 14], 4.6, 48)),
  );
  return [
    box("stone", ORIGIN, [98, 86, 7]),
    box("stone", [0, 0, 7], [86, 74, 7]),
    box("clay", [0, 0, 14], [50, 38, 48]),
    columns,
    box("stone", [0, 0, 62], [80, 68, 9]),
    gable("stone", [0, 0, 71], [80, 68, 23]),
    roof("team", 68, [85, 78, 27], 3),
    plate("gold", [40.5, 0, 79], polygon(8, 6)),
    flag([0, 0, 96], 32),
  ];
}

function staveHall(): Parts {
  const storey = (z: number, width: number): Parts => {
    const eave = (side: number, out: number, up: number): Vector => [
      (width / 2 + out) * side,
      (-width / 2 - out) * side,
      z + up,
    ];
    return [
      box("timber", [0, 0, z], [width, width, 26]),
      box("team", [0, 0, z + 20], [width + 18, width + 18, 17], 0.5),
      both((side) => rod("gold", eave(side, 5, 22), eave(side, 12, 38), 3, 1)),
    ];
  };
  return [
    prism("soil", ORIGIN, 55, 8, 12, 51),
    polygon(26, 49).map(([x, y]) =>
      x > 46 ? [] : [prism("bark", [x, y, 6], 5, 17, 5), cone("wood", [x, y, 23], 5, 7, 5)],
    ),
    storey(8, 48),
    storey(42, 32),
    box("timber", [0, 0, 76], [20, 20, 20]),
    pyramid("team", [0, 0, 94], [32, 32, 30]),
    plate("soot", [24, 0, 8], arch(14, 19)),
    flag([0, 0, 118], 26),
  ];
}

function castle(): Parts {
  return [
    both((side) => [
      wall({ at: [37 * side, 0, 0] }, 66, 28),
      wall({ at: [0, 37 * side, 0], turn: 90 }, 66, 28),
    ]),
    corners((x, y) => turret([37 * x, 37 * y, 0], 12, x + y > 0 ? 34 : 50)),
    keep([-3, -3, 0], 38, 92),
    onFronts(plate("bark", [41, 0, 0], arch(18, 24))),
  ];
}

function clockTower(): Parts {
  const clock = [
    plate("white", [17, 0, 98], polygon(12, 11), 3),
    rod("ink", [19, 0, 98], [19, 0, 107], 1.3),
    rod("ink", [19, 0, 98], [19, 6, 95], 1.3),
  ];
  const wing = [
    box(BRICK, ORIGIN, [94, 38, 38]),
    gable(BRICK, [0, 0, 38], [94, 38, 14]),
    roof("team", 35, [99, 47, 19], 2),
    [-36, 36].map((x) => box("flame", [x, 0, 17], [8, 39, 13])),
    plate("bark", [47, 0, 0], arch(15, 26)),
  ];
  return [
    onFronts([wing, clock]),
    box(BRICK, ORIGIN, [31, 31, 84]),
    box("stone", [0, 0, 82], [35, 35, 32]),
    pyramid("team", [0, 0, 114], [42, 42, 30]),
    flag([0, 0, 138], 24),
  ];
}

function airshipMast(): Parts {
  const foot = (z: number): number => 17 - (z - 48) * 0.17;
  const lattice = corners((x, y) => [
    rod("iron", [17 * x, 17 * y, 48], [2 * x, 2 * y, 136], 2.4),
    [48, 72, 96].map((z) =>
      rod(
        "iron",
        [foot(z) * x, foot(z) * y, z],
        [-foot(z + 24) * y, foot(z + 24) * x, z + 24],
        1.5,
      ),
    ),
  ]);
  const airship = [
    ball("steel", ORIGIN, [38, 15, 15], 12),
    ball("team", ORIGIN, [14, 16.4, 16.4], 12),
    box("team", [-33, 0, -14], [11, 2, 28]),
    block("bark", [0, 0, -21], [18, 7, 7], 1),
  ];
  const front = [
    [7, 25].map((z) => [-31, -17, 17, 31].map((y) => box("soot", [0, y, z], [85, 7, 10]))),
    plate("bark", [42, 0, 0], arch(14, 20)),
    plate("team", [42, 0, 31], polygon(10, 8), 3),
    emblem([43, 0, 31], 4.5, 3),
  ];
  return [
    box("stone", ORIGIN, [84, 84, 42]),
    box("team", [0, 0, 42], [90, 90, 11], 0.72),
    onFronts(front),
    lattice,
    group({ at: [22, -22, 138], turn: 135 }, airship),
  ];
}

export function dish(at: Vector, size: number): Parts {
  const bowl: Pair[] = [
    [5, 0],
    [19, 5],
    [27, 13],
  ];
  return group(
    { at, size, tip: 52, turn: 85 },
    lathe("white", ORIGIN, bowl, 12),
    prism("mail", [0, 0, 13], 22, 0.6, 12),
    rod("iron", ORIGIN, [0, 0, 32], 1.6),
    ball("team", [0, 0, 33], 4),
  );
}

function bunker(): Parts {
  return [
    prism(CONCRETE, ORIGIN, 56, 30, 8, 48),
    prism("soot", [0, 0, 17], 52.4, 5, 8, 51),
    prism("team", [0, 0, 30], 49, 6, 8, 45),
    box(CONCRETE, [0, 0, 30], [40, 40, 52], 0.85),
    box(GLASS, [0, 0, 82], [40, 40, 15], 1.15),
    block("team", [0, 0, 97], [52, 52, 8]),
    onFronts([
      plate("team", [19, 0, 60], polygon(12, 12), 4),
      emblem([21, 0, 60], 7, 3),
      rod("iron", [44, 0, 19], [66, 0, 23], 3.4, 2.6, 6),
    ]),
    rod("iron", [0, 0, 104], [0, 0, 122], 3.5),
    dish([0, 0, 120], 0.95),
  ];
}

function skyscraper(): Parts {
  const slab = (at: Vector, width: number, floors: number): Parts =>
    group(
      { at },
      box(GLASS, ORIGIN, [width, width, floors * 15]),
      Array.from({ length: floors }, (_, floor) =>
        box("white", [0, 0, floor * 15], [width + 2, width + 2, 4]),
      ),
      block("team", [0, 0, floors * 15], [width + 4, width + 4, 9]),
    );
  return [
    block(CONCRETE, ORIGIN, [96, 96, 6]),
    slab([-10, -10, 6], 46, 8),
    slab([26, -18, 6], 32, 4),
    slab([-18, 27, 6], 32, 3),
    flag([-10, -10, 134], 32),
    dish([26, -18, 80], 0.45),
  ];
}

function spaceNeedle(): Parts {
  const pod: Pair[] = [
    [9, 0],
    [40, 14],
    [40, 18],
    [24, 27],
  ];
  return [
    prism("steel", ORIGIN, 54, 7, 16, 50),
    prism("team", [0, 0, 7], 40, 2, 16),
    polygon(3, 34, 1).map(([x, y]) => [
      ball(GLASS, [x, y, 8], 16, 12),
      rod("white", [-x, -y, 6], [0, 0, 80], 5, 3),
    ]),
    prism("white", ORIGIN, 12, 104, 10, 7),
    prism("flame", [0, 0, 62], 17, 4, 12),
    lathe("white", [0, 0, 100], pod, 16),
    prism("team", [0, 0, 112], 42, 7, 16),
    polygon(10, 34).map(([x, y]) => ball("flame", [x, y, 122], 3.4, 6)),
    ball(GLASS, [0, 0, 127], [21, 21, 18], 14),
    flag([0, 0, 143], 26),
  ];
}

export const TOWERS: Model[] = [
  camp,
  ziggurat,
  temple,
  staveHall,
  castle,
  clockTower,
  airshipMast,
  bunker,
  skyscraper,
  spaceNeedle,
].map((parts, epoch) => ({
  name: `epochs tower ${epoch}`,
  style: SCENERY,
  parts: () => group({ size: 1.5 }, parts()),
}));
