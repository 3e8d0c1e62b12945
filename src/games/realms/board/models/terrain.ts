import { pine } from "../../../../sdk/board/models/plants.ts";
import { boulder, crystal, peak } from "../../../../sdk/board/models/rocks.ts";
import { type Model, SCENERY } from "../../../../sdk/board/solids/model.ts";
import { block, box, group, lathe } from "../../../../sdk/board/solids/shapes.ts";
import { ORIGIN } from "../../../../sdk/board/solids/vector.ts";

/** A unit on a crag stands this high. */
export const CRAG_HEIGHT = 22;

/** A mountain with a unit on it is drawn as this, so that the unit has somewhere to stand. */
export const crag: Model = {
  name: "realms crag",
  style: SCENERY,
  parts: () => [
    lathe(
      "rock",
      ORIGIN,
      [
        [48, 0],
        [33, CRAG_HEIGHT],
      ],
      7,
    ),
    peak(-34, 12, 20, 58),
    peak(14, -34, 19, 50),
    boulder([36, 28, 0], 9),
  ],
};

export const ore: Model = {
  name: "realms ore",
  style: SCENERY,
  parts: () => [
    boulder([-8, 8, 0], 13),
    boulder([10, -12, 0], 11),
    crystal([2, 0, 4], 4, 1.55),
    crystal([4, 14, 0], -32, 1.15),
    crystal([16, 0, 0], 34, 1.2),
  ],
};

/** A forest with something in it is drawn as this, so that it can still be told from grassland. */
export const glade: Model = {
  name: "realms glade",
  style: SCENERY,
  parts: () => [pine([-34, 26, 0], 0.8), pine([26, -34, 0], 0.85), pine([-36, -14, 0], 0.95)],
};

/** This stands for roads in menus. */
export const signpost: Model = {
  name: "realms signpost",
  style: SCENERY,
  parts: () => [
    block("sand", ORIGIN, [76, 34, 3], 2),
    group(
      { at: [-6, -14, 0], turn: 45 },
      box("bark", ORIGIN, [6, 6, 62]),
      box("wood", [3, 8, 44], [3, 40, 13]),
      box("team", [3, -8, 28], [3, 36, 12]),
    ),
  ],
};

/** The rows of a field are low, so that a farm and fruit stand out from them. */
export const crops: Model = {
  name: "realms crops",
  style: SCENERY,
  parts: () =>
    [-27, 0, 27].map((y) => [
      block("clay", [0, y, 0], [78, 13, 2], 1),
      [-30, -15, 0, 15, 30].map((x) =>
        lathe(
          "wheat",
          [x, y, 1],
          [
            [3, 0],
            [6.5, 8],
            [0, 18],
          ],
          5,
        ),
      ),
    ]),
};
