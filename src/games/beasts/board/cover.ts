import { type Cover, island } from "../../../sdk/board/cover.ts";
import { berries, grove, meadow } from "../../../sdk/board/models/plants.ts";
import { apple, hungryBeast, timidBeast } from "./models/beasts.ts";

export default {
  sky: "#7fdcc8",
  land: island(".mhm", "mhmh", "hmhm", "mhm."),
  pieces: [
    { model: hungryBeast, at: [1.15, 1.45], size: 2.15, seat: 2 },
    { model: timidBeast, at: [3, 0.85], size: 1.25, seat: 3, facing: "left" },
    { model: timidBeast, at: [0.2, 3], size: 1.05 },
    { model: hungryBeast, at: [2, 3], size: 0.85, seat: 1 },
    { model: apple, at: [3, 2], size: 1.3 },
    { model: apple, at: [1.1, 3.1] },
    { model: grove, at: [2, -0.05], size: 1.2 },
    { model: berries, at: [3.05, -0.05] },
    { model: berries, at: [-0.05, 2] },
    { model: meadow, at: [2.2, 2] },
  ],
} satisfies Cover;
