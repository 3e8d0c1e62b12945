// A game without a cover of its own gets this one.
import { type Cover, island, waving } from "../../../sdk/board/cover.ts";
import { type Model, UNIT } from "../../../sdk/board/solids/model.ts";
import { ball, block, both, corners } from "../../../sdk/board/solids/shapes.ts";
import { ORIGIN } from "../../../sdk/board/solids/vector.ts";

const die: Model = {
  name: "die",
  style: UNIT,
  parts: () => [
    block("plaster", ORIGIN, [60, 60, 60], 4),
    ball("#ff4f40", [0, 0, 60], [9, 9, 1], 12),
    both((side) => ball("ink", [30, 13 * side, 28 + 13 * side], [1, 6, 6], 12)),
    corners((x, z) => ball("ink", [13 * x, 30, 28 + 13 * z], [6, 1, 6], 12)),
  ],
};

export default {
  sky: "#b7a4f5",
  land: island(".sms", "smsm", "msms", "sms."),
  pieces: [
    { model: die, at: [1.5, 1.5], size: 1.6 },
    { model: waving, at: [0.4, 2.8], size: 1.6 },
    { model: waving, at: [2.8, 0.4], size: 1.6, seat: 1, facing: "left" },
  ],
} satisfies Cover;
