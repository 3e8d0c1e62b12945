import { type Cover, island, lit, WATER_LEVEL } from "../../../sdk/board/cover.ts";
import { fish } from "../../../sdk/board/models/animals.ts";
import { wyvern } from "../../../sdk/board/models/monsters.ts";
import { autumnGrove, forest, meadow, wheatField } from "../../../sdk/board/models/plants.ts";
import { mountain } from "../../../sdk/board/models/rocks.ts";
import { archer, guard, swordsman } from "../../../sdk/board/models/soldiers.ts";
import { at } from "../../../sdk/game/json.ts";
import { BOATS } from "./models/boats.ts";
import { CASTLES } from "./models/castles.ts";

export default {
  sky: "#7cc8f5",
  land: island(".mhg", "mggh", "hggw", "ghw."),
  pieces: [
    { model: at(CASTLES.owned, 3), at: [0.9, 0.9], size: 1.4 },
    { model: mountain, at: [0, 1.1], size: 1.15 },
    { model: forest, at: [1.1, -0.05], size: 1.15 },
    { model: autumnGrove, at: [2, -0.05] },
    { model: wheatField, at: [0, 2] },
    { model: meadow, at: [1.1, 3] },
    { model: archer, at: [0.1, 3], size: 1.15 },
    ...lit({ model: swordsman, at: [1.2, 2.5], size: 1.2 }),
    { model: guard, at: [2.2, 1.9], size: 1.2, seat: 1, facing: "left" },
    { model: wyvern, at: [2.85, 0.5], size: 1.25, facing: "left" },
    { model: BOATS.infantry, at: [2.15, 3.1], lift: WATER_LEVEL, size: 0.72 },
    { model: fish, at: [3.1, 2.1], lift: WATER_LEVEL, size: 0.8 },
  ],
} satisfies Cover;
