import { type Cover, island, WATER_LEVEL } from "../../../sdk/board/cover.ts";
import { fish } from "../../../sdk/board/models/animals.ts";
import { forest, meadow } from "../../../sdk/board/models/plants.ts";
import { at } from "../../../sdk/game/json.ts";
import { armModel, beam } from "./models/arms.ts";
import { TOWERS } from "./models/towers.ts";

export default {
  sky: "#b7a4f5",
  land: island(".mgs", "mghs", "hggw", "sgw."),
  pieces: [
    { model: armModel("saucer"), at: [2.75, 0.95], lift: 165, size: 1.3, seat: 1 },
    { model: beam, at: [2.7, 0.9], size: 1.15 },
    { model: armModel("pike"), at: [2.8, 1], lift: 22, size: 0.85, seat: 3, facing: "left" },
    { model: at(TOWERS, 9), at: [3.05, -0.05], size: 0.55, seat: 1 },
    { model: at(TOWERS, 4), at: [1, 0.95], size: 0.8, seat: 3 },
    { model: forest, at: [0, 1.1], size: 1.1 },
    { model: at(TOWERS, 0), at: [0, 2.85], size: 0.72 },
    { model: armModel("stick"), at: [1.2, 2.55], size: 1.3 },
    { model: meadow, at: [2, 2] },
    { model: fish, at: [2.1, 3.1], lift: WATER_LEVEL, size: 0.8 },
  ],
} satisfies Cover;
