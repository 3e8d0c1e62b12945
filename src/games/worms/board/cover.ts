import { type Cover, island } from "../../../sdk/board/cover.ts";
import { berries, forest, grove, meadow } from "../../../sdk/board/models/plants.ts";
import { gunner, startledWorm } from "../../../sdk/board/models/worms.ts";
import { programBlocks } from "./models/blocks.ts";

export default {
  sky: "#c9b6ff",
  land: island(".gh.", "ggmg", "gmgh", "hgg."),
  pieces: [
    { model: startledWorm, at: [2.9, 1], size: 1.6, seat: 1, facing: "left" },
    { model: gunner, at: [0.95, 2.85], size: 1.6, seat: 2 },
    { model: programBlocks, at: [1.1, 1.1], size: 2.1 },
    { model: forest, at: [0, 1.9] },
    { model: grove, at: [1.9, -0.05], size: 1.2 },
    { model: berries, at: [2, 3.05] },
    { model: meadow, at: [2.9, 2.1] },
  ],
} satisfies Cover;
