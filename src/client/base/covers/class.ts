// This cover stands for classes.
import { type Cover, island, lit, waving } from "../../../sdk/board/cover.ts";
import { faceOn, person } from "../../../sdk/board/models/people.ts";
import { autumnGrove, forest } from "../../../sdk/board/models/plants.ts";
import { type Model, SCENERY, UNIT } from "../../../sdk/board/solids/model.ts";
import { both, box, group, plate, rod } from "../../../sdk/board/solids/shapes.ts";
import { SYMBOLS } from "../../../sdk/board/teams.ts";

const pupil: Model = { name: "pupil", style: UNIT, parts: () => faceOn(person()) };

const blackboard: Model = {
  name: "blackboard",
  style: SCENERY,
  parts() {
    const chalk = SYMBOLS.slice(0, 3).map((pieces, index) =>
      pieces.map((piece) =>
        plate(
          "white",
          [4, 40 - 40 * index, 92],
          piece.map(([u, v]) => [u * 13, v * 13]),
        ),
      ),
    );
    return group(
      { turn: 45 },
      both((side) => rod("bark", [-4, 58 * side, 0], [-4, 58 * side, 60], 5)),
      box("timber", [0, 0, 46], [6, 156, 92]),
      box("#27795a", [1, 0, 53], [6, 142, 78]),
      chalk,
    );
  },
};

export default {
  sky: "#ffb3c7",
  land: island(".ggm", "gssg", "gssg", "mgg."),
  pieces: [
    { model: blackboard, at: [0.7, 0.7], size: 1.3 },
    { model: forest, at: [-0.05, 2], size: 1.2 },
    { model: autumnGrove, at: [2, -0.05], size: 1.2 },
    { model: waving, at: [0.15, 3.05], size: 1.15, seat: 2 },
    ...lit({ model: waving, at: [1.1, 2.8], size: 1.15 }),
    { model: pupil, at: [2.05, 2.85], size: 1.15, seat: 3 },
    { model: waving, at: [2.85, 2.05], size: 1.15, seat: 4, facing: "left" },
    { model: pupil, at: [2.8, 1.1], size: 1.15, seat: 1, facing: "left" },
    { model: waving, at: [3.05, 0.15], size: 1.15, seat: 5, facing: "left" },
  ],
} satisfies Cover;
