import { type Cover, island, lit, WATER_LEVEL } from "../../../sdk/board/cover.ts";
import { fish } from "../../../sdk/board/models/animals.ts";
import { wyvern } from "../../../sdk/board/models/monsters.ts";
import { autumnGrove, forest, meadow, wheatField } from "../../../sdk/board/models/plants.ts";
import { mountain } from "../../../sdk/board/models/rocks.ts";
import { archer, guard, infantryman } from "../../../sdk/board/models/soldiers.ts";
import { castleInstance, NO_PEOPLES, unitInstance } from "./art.ts";

export default {
  sky: "#7cc8f5",
  land: island(".mhg", "mggh", "hggw", "ghw."),
  pieces: [
    { model: castleInstance(NO_PEOPLES, { owner: 0, level: 4 }).model, at: [0.9, 0.9], size: 1.4 },
    { model: mountain, at: [0, 1.1], size: 1.15 },
    { model: forest, at: [1.1, -0.05], size: 1.15 },
    { model: autumnGrove, at: [2, -0.05] },
    { model: wheatField, at: [0, 2] },
    { model: meadow, at: [1.1, 3] },
    { model: archer, at: [0.1, 3], size: 1.15 },
    ...lit({ model: infantryman, at: [1.2, 2.5], size: 1.2 }),
    { model: guard, at: [2.2, 1.9], size: 1.2, seat: 1, facing: "left" },
    { model: wyvern, at: [2.85, 0.5], size: 1.25, facing: "left" },
    {
      model: unitInstance(NO_PEOPLES, { kind: "infantry", owner: 0 }, true).model,
      at: [2.15, 3.1],
      lift: WATER_LEVEL,
      size: 0.72,
    },
    { model: fish, at: [3.1, 2.1], lift: WATER_LEVEL, size: 0.8 },
  ],
} satisfies Cover;
