// The buildings that train soldiers or fight.
import { horse } from "../../../../sdk/board/models/animals.ts";
import { arch, flag, keep, turret, wall } from "../../../../sdk/board/models/architecture.ts";
import { sword } from "../../../../sdk/board/models/people.ts";
import {
  ball,
  block,
  both,
  box,
  corners,
  group,
  lathe,
  type Parts,
  plate,
  prism,
  pyramid,
  rod,
} from "../../../../sdk/board/solids/shapes.ts";
import { ORIGIN, polygon, type Vector } from "../../../../sdk/board/solids/vector.ts";
import { banner, barrel, fence, gabledHouse, type Material, shed, wheel } from "./construction.ts";

function palisade(width: number, depth: number): Parts {
  const stake = (x: number, y: number): Parts =>
    lathe(
      "timber",
      [x, y, 0],
      [
        [6.5, 0],
        [6.5, 38],
        [0, 50],
      ],
      5,
    );
  const along = (length: number): number[] =>
    Array.from({ length: Math.round(length / 12) + 1 }, (_, index) => index * 12 - length / 2);
  return both((side) => [
    along(width).map((x) => stake(x, (depth / 2) * side)),
    along(depth).map((y) => stake((width / 2) * side, y)),
  ]);
}

export function barracks(material: Material): Parts {
  const stoneWalls = [
    box("rock", ORIGIN, [102, 78, 6]),
    box("sand", ORIGIN, [92, 66, 46]),
    both((side) => [
      wall({ at: [0, 34 * side, 0], turn: 90 }, 100, 50),
      wall({ at: [46 * side, 0, 0] }, 76, 50),
    ]),
    material === "stone" ? corners((x, y) => turret([46 * x, 34 * y, 0], 10, 60)) : [],
    group({ at: [-2, -4, 0], size: 1.2 }, keep(ORIGIN, 32, 68)),
  ];
  const stockade = [
    palisade(96, 72),
    gabledHouse(material, { at: [-4, -4, 0] }, [56, 42, 54], 24),
    flag([-4, -4, 82], 30),
  ];
  const gate = [
    plate("bark", ORIGIN, arch(28, 36), 8),
    both((side) => banner({ at: [2, 28 * side, 10], size: 0.95 })),
  ];
  return [
    material === "logs" ? stockade : stoneWalls,
    group({ at: [0, 40, 0], turn: 90 }, gate),
    group(
      { at: [55, 0, 26] },
      both((side) => sword([side, 17 * side, -18], 42 * side)),
      plate("team", [3, 0, 0], polygon(10, 9), 3),
    ),
  ];
}

export function range(material: Material): Parts {
  const rings = (["straw", "white", "team", "white"] as const).map((colour, index) =>
    plate(colour, ORIGIN, polygon(12, 19 - index * 5), 4 + index),
  );
  const target = (at: Vector): Parts =>
    group(
      { at, turn: 45, size: 1.1 },
      both((side) => rod("bark", [0, 13 * side, 0], [-6, 0, 44], 2.4)),
      group({ at: [2, 0, 30], tip: -16 }, rings),
    );
  return [
    gabledHouse(material, { at: [-6, -28, 0] }, [84, 42, 44], 22),
    target([-24, 36, 0]),
    target([30, 26, 0]),
  ];
}

export function stable(material: Material): Parts {
  return [
    gabledHouse(material, { at: [-4, -26, 0] }, [90, 48, 42], 26),
    group({ at: [4, 26, 0], size: 0.72 }, horse("white", "bark")),
    fence({ at: [-50, 52, 0] }, 4),
    fence({ at: [50, 2, 0], turn: 90 }, 2),
    block("wheat", [-38, 18, 0], [18, 24, 16]),
  ];
}

export function workshop(material: Material): Parts {
  const engine = [
    box("timber", [0, 0, 9], [48, 24, 6]),
    corners((x, y) => wheel([17 * x, 15 * y, 9], 9)),
    both((side) => rod("timber", [8, 10 * side, 12], [8, 10 * side, 42], 3)),
    rod("team", [8, -14, 42], [8, 14, 42], 5),
    rod("wood", [8, 0, 14], [-20, 0, 50], 3.5),
    ball("rock", [-21, 0, 55], 9, 6, 0.2),
  ];
  return [
    shed(material, { at: [-4, -24, 0] }, [84, 48, 54]),
    group({ at: [4, 32, 0] }, engine),
    wheel([-30, -6, 18], 18),
    barrel([46, 14, 0]),
  ];
}

export function tower(material: Material): Parts {
  if (material !== "logs")
    return [
      group(
        { size: material === "stone" ? 1.25 : 1.1 },
        prism("rock", ORIGIN, 25, 10),
        turret(ORIGIN, 20, 78),
        flag([0, 0, 118], 24),
        banner({ at: [15, 15, 22], turn: 45 }),
      ),
    ];
  return group(
    { size: 1.5 },
    corners((x, y) => rod("timber", [15 * x, 15 * y, 0], [10 * x, 10 * y, 48], 3.6)),
    both((side) => [
      rod("bark", [14 * side, 15, 4], [-11 * side, 11, 42], 1.8),
      rod("bark", [15, 14 * side, 4], [11, -11 * side, 42], 1.8),
    ]),
    box("wood", [0, 0, 46], [34, 34, 12]),
    corners((x, y) => box("bark", [14 * x, 14 * y, 58], [3, 3, 14])),
    pyramid("team", [0, 0, 70], [42, 42, 22]),
    flag([0, 0, 88], 22),
  );
}
