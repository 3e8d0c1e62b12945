// The buildings in which people live and meet.
import { arch, flag, keep, roof, turret, wall } from "../../../../sdk/board/models/architecture.ts";
import { recoloured } from "../../../../sdk/board/solids/recoloured.ts";
import {
  ball,
  block,
  both,
  box,
  corners,
  gable,
  group,
  type Parts,
  plate,
  prism,
  pyramid,
  rod,
} from "../../../../sdk/board/solids/shapes.ts";
import { ORIGIN, type Vector } from "../../../../sdk/board/solids/vector.ts";
import {
  banner,
  barrel,
  chimney,
  FINISHES,
  gabledHouse,
  type Material,
  ridgedRoof,
} from "./construction.ts";

function bellTower(material: Material, at: Vector): Parts {
  const { walls, posts } = FINISHES[material];
  return group(
    { at },
    box(walls, ORIGIN, [40, 40, 76]),
    corners((x, y) => box(posts, [19 * x, 19 * y, 0], [5, 5, 76])),
    box(posts, [0, 0, 44], [43, 43, 4]),
    rod("gold", [-21, 0, 60], [21, 0, 60], 9, 9, 10),
    rod("gold", [0, -21, 60], [0, 21, 60], 9, 9, 10),
    pyramid("team", [0, 0, 76], [54, 54, 42]),
    group({ at: [0, 0, 112], size: 1.6 }, flag(ORIGIN, 26)),
  );
}

export function castle(): Parts {
  const gate = [plate("rock", ORIGIN, arch(36, 38), 4), plate("bark", ORIGIN, arch(26, 32), 6)];
  return [
    block("rock", ORIGIN, [146, 146, 6], 2),
    box("sand", ORIGIN, [112, 112, 8]),
    both((side) => [
      wall({ at: [56 * side, 0, 0] }, 104, 44),
      wall({ at: [0, 56 * side, 0], turn: 90 }, 104, 44),
    ]),
    corners((x, y) => turret([56 * x, 56 * y, 0], 16, x + y > 0 ? 52 : 68)),
    group({ at: [-8, -8, 0], size: 1.5 }, keep(ORIGIN, 38, 84)),
    group({ at: [0, 60, 5], turn: 90 }, gate),
    both((side) => banner({ at: [61, 18 * side, 8] })),
  ];
}

export function hall(material: Material): Parts {
  if (material === "stone") return castle();
  const isLogs = material === "logs";
  return [
    block(isLogs ? "wood" : "stone", ORIGIN, [146, 140, 7], 2),
    box(isLogs ? "wood" : "stone", [0, 74, 0], [44, 14, 3.5]),
    gabledHouse(material, { at: [0, -14, 7] }, [124, 70, isLogs ? 42 : 50], 38),
    gabledHouse(material, { at: [0, 20, 7], turn: 90 }, [80, 54, isLogs ? 36 : 42], 32),
    isLogs
      ? group({ at: [0, -14, 88], size: 2.1 }, flag(ORIGIN, 30))
      : bellTower(material, [0, -14, 60]),
    barrel([46, 46, 7]),
    barrel([60, 34, 7]),
    box("timber", [-52, 46, 7], [18, 18, 17]),
  ];
}

export function house(material: Material): Parts {
  const height = { logs: 32, plaster: 36, stone: 52 }[material];
  return [
    gabledHouse(material, {}, [62, 52, height], 27),
    chimney([-14, -12, 40], 34 + Math.max(0, height - 40)),
    barrel([20, 38, 0]),
  ];
}

export function hut(): Parts {
  const cottage = gabledHouse("logs", {}, [56, 48, 33], 28);
  return [
    recoloured(cottage, { timber: "plaster" }),
    chimney([-14, -12, 40]),
    ball("leaf", [-12, 36, 7], 11, 6, 0.2),
  ];
}

export function temple(material: Material): Parts {
  return [
    block("rock", ORIGIN, [104, 80, 6], 2),
    block("stone", [0, 0, 6], [94, 70, 6], 2),
    box("plaster", [-10, 0, 12], [56, 36, 44]),
    [-38, -13, 13, 38].map((x) => both((side) => prism("stone", [x, 26 * side, 12], 5.5, 44))),
    gable("stone", [0, 0, 56], [90, 64, 22]),
    ridgedRoof(material, [90, 64, 56], 22),
    banner({ at: [44, 0, 24] }),
  ];
}

export function site(): Parts {
  const frame = [
    [-33, 0, 33].map((x) =>
      both((side) => [
        box("match", [x, 27 * side, 8], [5.5, 5.5, 36]),
        rod("match", [x, 31 * side, 40], [x, 0, 70], 3.4),
      ]),
    ),
    both((side) => [
      rod("wood", [-36, 27 * side, 42], [36, 27 * side, 42], 3.4),
      rod("wood", [33 * side, -27, 42], [33 * side, 27, 42], 3),
    ]),
    rod("wood", [-38, 0, 70], [38, 0, 70], 3.6),
  ];
  const ladder = [
    both((side) => rod("wood", [54, 7 * side, 0], [36, 7 * side, 50], 2)),
    [1, 2, 3, 4].map((rung) =>
      rod("wood", [54 - 3.6 * rung, -7, 10 * rung], [54 - 3.6 * rung, 7, 10 * rung], 1.6),
    ),
  ];
  return [
    foundation(),
    box("plaster", [0, -26, 8], [66, 4, 30]),
    box("plaster", [-32, 0, 8], [4, 54, 30]),
    frame,
    ladder,
    group({ at: [-22, 0, 0] }, roof("team", 41, [30, 66, 31], 3)),
  ];
}

export function foundation(): Parts {
  return [
    block("soil", ORIGIN, [104, 96, 2], 1),
    box("rock", ORIGIN, [72, 60, 8]),
    box("bark", [0, 0, 8], [66, 54, 1]),
    corners((x, y) => box("match", [33 * x, 27 * y, 8], [5.5, 5.5, 22])),
    [0, 1, 2].map((plank) => box("wood", [8 + plank * 3, 42, 2 + plank * 3.5], [44, 11, 3])),
  ];
}
