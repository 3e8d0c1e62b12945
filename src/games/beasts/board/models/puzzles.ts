// These stand only in the worlds of puzzles.
import { type Model, SCENERY, UNIT } from "../../../../sdk/board/solids/model.ts";
import { ball, box, group, plate, prism, rod } from "../../../../sdk/board/solids/shapes.ts";
import { ORIGIN } from "../../../../sdk/board/solids/vector.ts";

const SQUARE = 17;

export const flag: Model = {
  name: "beasts flag",
  style: UNIT,
  parts() {
    const squares = [0, 1, 2].flatMap((column) =>
      [0, 1, 2].map((row) =>
        plate(
          (column + row) % 2 ? "white" : "#f0503e",
          [0, 14 - column * SQUARE, 46 + row * SQUARE - 2 * (column % 2)],
          [
            [0, 0],
            [-SQUARE, 0],
            [-SQUARE, SQUARE],
            [0, SQUARE],
          ],
          3,
        ),
      ),
    );
    return group(
      { turn: 45 },
      prism("stone", [0, 17, 0], 13, 7),
      rod("timber", [0, 17, 0], [0, 17, 100], 3.6, 3.6, 6),
      ball("gold", [0, 17, 103], 6.5, 8),
      squares,
    );
  },
};

/** Returns a wall that fills one cell. Its stones lie differently for each `pattern`. */
function wallOf(pattern: number, lengths: number[][]): Model {
  const [width, depth] = [100, 136];
  const course = depth / lengths.length;
  const stones = (row: number[], line: number) =>
    row.map((length, index) => {
      const before = row.slice(0, index).reduce((sum, one) => sum + one, 0);
      const place = [(line + 0.5) * course - depth / 2, before + (length - width) / 2, 0] as const;
      const colour = (index + line + pattern) % 3 ? "rock" : "#c4c1d6";
      return box(colour, [...place], [course - 1, length - 1, 17 + ((index + line) % 2) * 3], 0.88);
    });
  return {
    name: `beasts wall ${pattern}`,
    style: SCENERY,
    parts: () => group({ turn: 45 }, box("iron", ORIGIN, [depth, width, 3]), lengths.map(stones)),
  };
}

export const WALLS: readonly Model[] = [
  wallOf(0, [
    [60, 40],
    [35, 65],
  ]),
  wallOf(1, [
    [45, 55],
    [68, 32],
  ]),
];
