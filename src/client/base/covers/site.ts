// This cover stands for the whole site.
import { type Cover, island, lit, waving } from "../../../sdk/board/cover.ts";
import { autumnGrove, forest, meadow } from "../../../sdk/board/models/plants.ts";
import { mountain } from "../../../sdk/board/models/rocks.ts";
import { archer, guard, infantryman, rider } from "../../../sdk/board/models/soldiers.ts";

export default {
  sky: "#7cc8f5",
  land: island(".mmg", "mghg", "ghgh", "ggh."),
  pieces: [
    ...lit({ model: waving, at: [1.95, 1.95], size: 1.95, seat: 1 }),
    { model: infantryman, at: [1.1, 2.8], size: 1.4 },
    { model: guard, at: [2.85, 1.1], size: 1.4, seat: 3, facing: "left" },
    { model: archer, at: [3.05, 0], size: 1.2, seat: 2, facing: "left" },
    { model: rider, at: [0, 2.95], size: 1.15, seat: 4 },
    { model: mountain, at: [0, 1.2], size: 1.3 },
    { model: forest, at: [1.1, 0], size: 1.3 },
    { model: autumnGrove, at: [1.9, -0.05], size: 1.1 },
    { model: meadow, at: [2, 3] },
    { model: meadow, at: [3, 2] },
  ],
} satisfies Cover;
