import { type Cover, island } from "../../../sdk/board/cover.ts";
import { berries, forest, grove, meadow, wheatField } from "../../../sdk/board/models/plants.ts";
import { house, townCentre, windmill } from "./models/buildings.ts";
import { farmer, woodcutter } from "./models/workers.ts";

export default {
  sky: "#ffd978",
  land: island(".ggm", "gggg", "ggsg", "hgg."),
  pieces: [
    { model: house, at: [2.05, 0], size: 1.05 },
    { model: townCentre, at: [0.95, 1.05], size: 1.05 },
    { model: windmill, at: [-0.05, 2.5], size: 1.15 },
    { model: wheatField, at: [1, 3] },
    { model: farmer, at: [1.75, 2.85], size: 1.15 },
    { model: forest, at: [3, -0.05], size: 1.2 },
    { model: grove, at: [3.1, 0.75], size: 0.9 },
    { model: woodcutter, at: [2.65, 1.65], size: 1.15 },
    { model: berries, at: [0.1, 3.2], size: 0.8 },
    { model: meadow, at: [3.1, 2.1] },
  ],
} satisfies Cover;
