import { boulder, crystal, peak } from "../../../../sdk/board/models/rocks.ts";
import { type Model, SCENERY } from "../../../../sdk/board/solids/model.ts";
import { lathe } from "../../../../sdk/board/solids/shapes.ts";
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
