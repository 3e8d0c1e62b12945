import { arch, flag, roof } from "../../../../sdk/board/models/architecture.ts";
import { type Model, SCENERY } from "../../../../sdk/board/solids/model.ts";
import {
  block,
  both,
  box,
  cone,
  corners,
  gable,
  group,
  type Parts,
  type Placement,
  plate,
  prism,
  pyramid,
  rod,
} from "../../../../sdk/board/solids/shapes.ts";
import { ORIGIN, type Vector } from "../../../../sdk/board/solids/vector.ts";

/** A hall is half-timbered, and has a door in its gable. Its roof rises by `rise` to a ridge along x. */
function hall(placement: Placement, [width, depth, height]: Vector, rise: number): Parts {
  const walls = [
    box("rock", ORIGIN, [width + 3, depth + 3, 6]),
    box("plaster", ORIGIN, [width, depth, height]),
    gable("plaster", [0, 0, height], [width, depth, rise]),
  ];
  const timbers = [
    corners((x, y) =>
      box("bark", [x * (width / 2 - 1.5), y * (depth / 2 - 1.5), 0], [5, 5, height]),
    ),
    box("bark", [0, 0, height - 3], [width + 1.5, depth + 1, 4]),
  ];
  const openings = [
    plate("bark", [width / 2 + 1, 0, 0], arch(18, 26), 3),
    plate("soot", [width / 2, 0, height + 5], arch(9, 12)),
    both((side) => box("soot", [(side * width) / 4.6, 0, 13], [10, depth + 1, 11])),
  ];
  const overhang = (12 * rise) / depth;
  const top = [
    roof("team", height - overhang, [width + 10, depth + 12, rise + overhang], 3),
    box("teamDark", [0, 0, height + rise - 1], [width + 13, 12, 8], 0.96),
  ];
  return group(placement, walls, timbers, openings, top);
}

export const townCentre: Model = {
  name: "village town centre",
  style: SCENERY,
  parts() {
    const clockTower = group(
      { at: [0, -14, 60] },
      box("plaster", ORIGIN, [40, 40, 76]),
      corners((x, y) => box("bark", [19 * x, 19 * y, 0], [5, 5, 76])),
      box("bark", [0, 0, 44], [43, 43, 4]),
      rod("gold", [-21, 0, 60], [21, 0, 60], 9, 9, 10),
      rod("gold", [0, -21, 60], [0, 21, 60], 9, 9, 10),
      pyramid("team", [0, 0, 76], [54, 54, 42]),
      group({ at: [0, 0, 112], size: 1.6 }, flag(ORIGIN, 26)),
    );
    return [
      block("stone", ORIGIN, [156, 156, 7], 2),
      hall({ at: [0, -14, 7] }, [132, 70, 50], 38),
      hall({ at: [0, 22, 7], turn: 90 }, [84, 54, 42], 32),
      clockTower,
    ];
  },
};

export const house: Model = {
  name: "village house",
  style: SCENERY,
  parts: () => [
    hall({}, [62, 52, 36], 27),
    box("stone", [-14, -12, 40], [12, 12, 34]),
    box("soot", [-14, -12, 74], [8, 8, 1]),
  ],
};

export const windmill: Model = {
  name: "village windmill",
  style: SCENERY,
  parts() {
    const sails = [35, 125, 215, 305].map((roll) =>
      group(
        { at: [32, 0, 0], roll },
        rod("bark", ORIGIN, [0, 0, 60], 2.2),
        box("white", [0, 8, 15], [1.5, 16, 44]),
      ),
    );
    return [
      prism("rock", ORIGIN, 33, 7),
      prism("plaster", ORIGIN, 31, 92, 8, 20),
      cone("team", [0, 0, 92], 28, 38),
      group({ turn: 90 }, plate("bark", [28, 0, 0], arch(16, 26), 4)),
      group({ at: [0, 0, 98], turn: 15 }, rod("bark", ORIGIN, [36, 0, 0], 4, 4, 6), sails),
    ];
  },
};
