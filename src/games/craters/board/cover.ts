import { type Cover, island, type Piece, WATER_LEVEL } from "../../../sdk/board/cover.ts";
import { fish } from "../../../sdk/board/models/animals.ts";
import { explosion, rocket, trailDot } from "../../../sdk/board/models/artillery.ts";
import { berries, forest, grove, meadow } from "../../../sdk/board/models/plants.ts";
import { gunner, startledWorm } from "../../../sdk/board/models/worms.ts";

/** Returns a place on the rocket's flight. `along` runs from 0 at the bazooka to 1 at the target. */
function flight(along: number): Pick<Piece, "at" | "lift"> {
  return { at: [1.5 + 1.3 * along, 2 - 1.3 * along], lift: 135 + 400 * along * (1 - along) };
}

export default {
  sky: "#ffb98a",
  land: island("..gh", ".wgg", "gmww", "hgg."),
  pieces: [
    { model: gunner, at: [0.95, 2.75], size: 1.85 },
    { model: startledWorm, at: [2.85, 0.4], size: 1.65, seat: 1, facing: "left" },
    { model: explosion, at: [2.15, 1.1], size: 1.15 },
    { model: forest, at: [0, 1.9] },
    { model: grove, at: [1.9, -0.05], size: 1.2 },
    { model: berries, at: [2, 3.05] },
    { model: meadow, at: [1.15, 3.15] },
    { model: meadow, at: [3.1, 1.1] },
    { model: fish, at: [2.9, 2.1], lift: WATER_LEVEL, size: 0.8 },
    ...[0.02, 0.1, 0.19, 0.29].map((along) => ({ model: trailDot, ...flight(along) })),
    { model: rocket, ...flight(0.62), size: 1.15 },
  ],
} satisfies Cover;
