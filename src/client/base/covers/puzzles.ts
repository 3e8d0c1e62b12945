// This cover stands for the puzzles: a tower of blocks with arrows, and a path to a flag.
import { type Cover, island, lit, waving } from "../../../sdk/board/cover.ts";
import { flag } from "../../../sdk/board/models/architecture.ts";
import { berries, forest, grove } from "../../../sdk/board/models/plants.ts";
import { gunner } from "../../../sdk/board/models/worms.ts";
import { type Model, UNIT } from "../../../sdk/board/solids/model.ts";
import type { Colour } from "../../../sdk/board/solids/palette.ts";
import { box, group, type Parts, plate } from "../../../sdk/board/solids/shapes.ts";
import { ORIGIN, type Pair } from "../../../sdk/board/solids/vector.ts";

/** These are the head and the shaft of an arrow that points up. */
const ARROW: Pair[][] = [
  [
    [-15, 1],
    [15, 1],
    [0, 17],
  ],
  [
    [-5, -15],
    [5, -15],
    [5, 2],
    [-5, 2],
  ],
];

function block(colour: Colour, level: number, shift: number, turned: (point: Pair) => Pair): Parts {
  return group(
    { at: [0, shift, 50 * level] },
    box(colour, ORIGIN, [44, 104, 47]),
    box(colour, [0, 26, 47], [24, 26, 7]),
    ARROW.map((outline) => plate("white", [23, 0, 24], outline.map(turned))),
  );
}

const blocks: Model = {
  name: "blocks with arrows",
  style: UNIT,
  parts: () =>
    group(
      { turn: 32 },
      block("#ff4f40", 0, 0, ([u, v]) => [-v, u]),
      block("gold", 1, -10, ([u, v]) => [u, -v]),
      block("#3387ff", 2, 4, ([u, v]) => [-v, u]),
    ),
};

const goal: Model = { name: "goal flag", style: UNIT, parts: () => flag(ORIGIN, 44) };

export default {
  sky: "#ffd980",
  land: island(".gmg", "ghgs", "gsss", "ssg."),
  pieces: [
    { model: blocks, at: [0.9, 0.9], size: 1.25 },
    { model: forest, at: [-0.05, 2], size: 1.15 },
    { model: grove, at: [2.2, -0.05], size: 1.15 },
    { model: berries, at: [3.05, 0] },
    { model: goal, at: [3, 1], size: 2.8, seat: 1 },
    ...lit({ model: waving, at: [0.9, 2.9], size: 1.25 }),
    { model: gunner, at: [2.5, 2.4], size: 0.95, seat: 3 },
  ],
} satisfies Cover;
