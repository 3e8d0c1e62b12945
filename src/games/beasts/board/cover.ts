import { type Cover, island } from "../../../sdk/board/cover.ts";
import { berries, grove, meadow } from "../../../sdk/board/models/plants.ts";
import { bull, cyclops, frog, rabbit } from "./models/beasts.ts";
import { apple } from "./models/sights.ts";

export default {
  sky: "#7fdcc8",
  land: island(".mhm", "mhmh", "hmhm", "mhm."),
  pieces: [
    { model: bull, at: [1.15, 1.45], size: 2.15, seat: 2 },
    { model: rabbit, at: [3, 0.85], size: 1.25, seat: 3, facing: "left" },
    { model: cyclops, at: [0.2, 3], size: 1.05, seat: 0 },
    { model: frog, at: [2, 3], size: 0.85, seat: 1 },
    { model: apple, at: [3, 2], size: 0.9 },
    { model: apple, at: [1.1, 3.1], size: 0.7 },
    { model: grove, at: [2, -0.05], size: 1.2 },
    { model: berries, at: [3.05, -0.05] },
    { model: berries, at: [-0.05, 2] },
    { model: meadow, at: [2.2, 2] },
  ],
} satisfies Cover;
