import { ICON, type Model } from "../../../../sdk/board/solids/model.ts";
import type { Colour } from "../../../../sdk/board/solids/palette.ts";
import { box, group } from "../../../../sdk/board/solids/shapes.ts";

/** Each line has a colour, an indent and a length, from the bottom up. */
const LINES: [Colour, number, number][] = [
  ["#a45be8", 0, 44],
  ["#ff4f40", 16, 52],
  ["#16c2a3", 16, 72],
  ["gold", 0, 80],
];

/** A stack of blocks stands for the lines of a program. */
export const programBlocks: Model = {
  name: "worms program blocks",
  style: { ...ICON, shadow: true },
  parts: () =>
    group(
      { turn: 28 },
      LINES.map(([colour, indent, length], line) => {
        const middle = 40 - indent - length / 2;
        return [
          box(colour, [0, middle, 21 * line], [24, length, 19]),
          box("white", [12, middle, 21 * line + 7], [2, length - 20, 5]),
        ];
      }),
    ),
};
