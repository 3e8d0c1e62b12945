// This cover stands for clubs.
import { type Cover, island, lit, waving } from "../../../sdk/board/cover.ts";
import { faceOn, person } from "../../../sdk/board/models/people.ts";
import { autumnGrove, forest, meadow } from "../../../sdk/board/models/plants.ts";
import { type Model, SCENERY, UNIT } from "../../../sdk/board/solids/model.ts";
import { both, box, group, lathe, rod } from "../../../sdk/board/solids/shapes.ts";
import type { Pair } from "../../../sdk/board/solids/vector.ts";

const member: Model = { name: "member", style: UNIT, parts: () => faceOn(person()) };

const GOLD = "#ffc933";
const CUP: Pair[] = [
  [24, 0],
  [22, 6],
  [7, 13],
  [6, 28],
  [22, 40],
  [31, 60],
  [33, 86],
  [37, 90],
];

const trophy: Model = {
  name: "trophy",
  style: SCENERY,
  parts: () => [
    box("timber", [0, 0, 0], [66, 66, 26]),
    lathe(GOLD, [0, 0, 26], CUP, 16),
    group(
      { turn: 45 },
      both((side) => [
        rod(GOLD, [0, 30 * side, 104], [0, 50 * side, 104], 4),
        rod(GOLD, [0, 50 * side, 106], [0, 47 * side, 84], 4),
        rod(GOLD, [0, 48 * side, 85], [0, 24 * side, 72], 4),
      ]),
    ),
  ],
};

export default {
  sky: "#9fe3c9",
  land: island(".mgg", "mssg", "gssg", "ggg."),
  pieces: [
    { model: trophy, at: [1.2, 1.2], size: 1.45 },
    { model: forest, at: [-0.05, 1.2], size: 1.2 },
    { model: autumnGrove, at: [1.2, -0.05], size: 1.2 },
    { model: meadow, at: [3, 2] },
    { model: member, at: [0.2, 2.9], size: 1.3, seat: 2 },
    ...lit({ model: waving, at: [1.55, 2.9], size: 1.3 }),
    { model: waving, at: [2.9, 1.55], size: 1.3, seat: 1, facing: "left" },
    { model: member, at: [2.9, 0.2], size: 1.3, seat: 3, facing: "left" },
  ],
} satisfies Cover;
