import { type Cover, island } from "../../../sdk/board/cover.ts";
import { berries, forest, grove, meadow, wheatField } from "../../../sdk/board/models/plants.ts";
import { at } from "../../../sdk/game/json.ts";
import { BUILDINGS } from "./models/buildings.ts";
import { PEOPLE } from "./models/people.ts";

export default {
  sky: "#ffd978",
  land: island(".ggm", "gggg", "ggsg", "hgg."),
  pieces: [
    { model: at(BUILDINGS.house, 1), at: [2.05, 0], size: 0.75 },
    { model: at(BUILDINGS.hall, 1), at: [0.95, 1.05], size: 0.78 },
    { model: at(BUILDINGS.windmill, 1), at: [-0.05, 2.5], size: 0.82 },
    { model: wheatField, at: [1, 3] },
    { model: PEOPLE.farmer, at: [1.75, 2.85], size: 1.15 },
    { model: forest, at: [3, -0.05], size: 1.2 },
    { model: grove, at: [3.1, 0.75], size: 0.9 },
    { model: PEOPLE.woodcutter, at: [2.65, 1.65], size: 1.15 },
    { model: berries, at: [0.1, 3.2], size: 0.8 },
    { model: meadow, at: [3.1, 2.1] },
  ],
} satisfies Cover;
