import { type Cover, island, WATER_LEVEL } from "../../../sdk/board/cover.ts";
import { fish } from "../../../sdk/board/models/animals.ts";
import { forest, meadow } from "../../../sdk/board/models/plants.ts";
import { guard } from "../../../sdk/board/models/soldiers.ts";
import { beam, caveman, saucer, spaceport, standingStones, stoneTower } from "./models/ages.ts";

export default {
  sky: "#b7a4f5",
  land: island(".mgs", "mghs", "hggw", "sgw."),
  pieces: [
    { model: saucer, at: [2.75, 0.95], lift: 165, size: 1.3, seat: 1 },
    { model: beam, at: [2.7, 0.9], size: 1.15 },
    { model: guard, at: [2.8, 1], lift: 22, size: 0.85, seat: 3, facing: "left" },
    { model: spaceport, at: [3.05, -0.05], size: 1.15, seat: 1 },
    { model: stoneTower, at: [1, 0.95], size: 1.35, seat: 3 },
    { model: forest, at: [0, 1.1], size: 1.1 },
    { model: standingStones, at: [0, 2.85], size: 1.25 },
    { model: caveman, at: [1.2, 2.55], size: 1.35 },
    { model: meadow, at: [2, 2] },
    { model: fish, at: [2.1, 3.1], lift: WATER_LEVEL, size: 0.8 },
  ],
} satisfies Cover;
