import { cottage, flag } from "../../../../sdk/board/models/architecture.ts";
import { type Model, SCENERY } from "../../../../sdk/board/solids/model.ts";
import {
  both,
  box,
  corners,
  group,
  prism,
  pyramid,
  rod,
} from "../../../../sdk/board/solids/shapes.ts";

export const watchtower: Model = {
  name: "realms watchtower",
  style: SCENERY,
  parts() {
    const legs = corners((x, y) => rod("timber", [15 * x, 15 * y, 0], [10 * x, 10 * y, 48], 3.6));
    const braces = both((side) => [
      rod("bark", [14 * side, 15, 4], [-11 * side, 11, 42], 1.8),
      rod("bark", [15, 14 * side, 4], [11, -11 * side, 42], 1.8),
    ]);
    const lookout = [
      box("wood", [0, 0, 44], [32, 32, 12]),
      corners((x, y) => box("bark", [13 * x, 13 * y, 56], [3, 3, 16])),
      pyramid("team", [0, 0, 72], [38, 38, 22]),
    ];
    return group({ size: 1.1 }, legs, braces, lookout, flag([0, 0, 90], 24));
  },
};

export const port: Model = {
  name: "realms port",
  style: SCENERY,
  parts() {
    const planks = [-2, -1, 0, 1, 2].map((plank) =>
      box("wood", [plank * 13, 0, 10], [11.5, 44, 4]),
    );
    const posts = corners((x, y) => prism("bark", [27 * x, 23 * y, 0], 3.6, 21, 6));
    const crate = box("timber", [20, 9, 14], [11, 11, 11]);
    return group(
      { size: 1.15 },
      planks,
      posts,
      crate,
      cottage({ at: [-12, -2, 14], size: 0.95 }),
      flag([27, -23, 20], 36),
    );
  },
};
