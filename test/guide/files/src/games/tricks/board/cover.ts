import { type Cover, island, lit, waving } from "../../../sdk/board/cover.ts";
import { type Model, UNIT } from "../../../sdk/board/solids/model.ts";
import { ball, box } from "../../../sdk/board/solids/shapes.ts";

const card: Model = {
  name: "card",
  style: UNIT,
  parts: () => [box("white", [0, 0, 0], [4, 60, 84]), ball("team", [2, 0, 42], [1, 16, 16], 12)],
};

export default {
  sky: "#8fdcc0",
  land: island("gmg", "mgm", "gmg"),
  pieces: [
    { model: card, at: [1, 1], size: 1.4, seat: 2 },
    ...lit({ model: waving, at: [0.2, 1.9] }),
    { model: waving, at: [1.9, 0.2], seat: 1, facing: "left" },
  ],
} satisfies Cover;
