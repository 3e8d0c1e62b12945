// The parts that buildings are made of.
import { emblem } from "../solids/model.ts";
import type { Colour } from "../solids/palette.ts";
import {
  ball,
  both,
  box,
  cone,
  gable,
  group,
  type Parts,
  type Placement,
  plate,
  prism,
  pyramid,
  rod,
} from "../solids/shapes.ts";
import { ORIGIN, type Pair, type Vector } from "../solids/vector.ts";

const CLOTH: Pair[] = [
  [0, 0],
  [-22, 1],
  [-22, 16],
  [0, 16],
];

/** Returns the outline of a door or a window. */
export function arch(width: number, height: number): Pair[] {
  const half = width / 2;
  return [
    [-half, 0],
    [half, 0],
    [half, height - half],
    [half / 2, height],
    [-half / 2, height],
    [-half, height - half],
  ];
}

export function flag(at: Vector, height = 30): Parts {
  return group(
    { at, turn: 45 },
    rod("bark", ORIGIN, [0, 0, height], 1.6),
    ball("gold", [0, 0, height + 1], 2.6, 6),
    plate("team", [0, 0, height - 17], CLOTH),
    emblem([0, -11, height - 8.7], 4.6, 3),
  );
}

/** A roof has two slopes of overlapping planks, and its ridge runs along x. */
export function roof(
  colour: Colour,
  eaves: number,
  [width, depth, height]: Vector,
  rows = 1,
): Parts {
  const overlap = rows > 1 ? 2.5 : 0;
  return both((side) =>
    Array.from({ length: rows }, (_, row) => {
      const edge = (step: number, lift: number): Pair => [
        (side * depth * step) / rows / 2,
        height * (1 - step / rows) + lift,
      ];
      const outline = [
        edge(row, 0),
        edge(row + 1, 0),
        edge(row + 1, 3.5 + overlap),
        edge(row, 3.5),
      ];
      return plate(colour, [0, 0, eaves], outline, width);
    }),
  );
}

export function cottage(placement: Placement, roofColour: Colour = "team"): Parts {
  return group(
    placement,
    box("plaster", ORIGIN, [28, 24, 19]),
    gable("plaster", [0, 0, 19], [28, 24, 13]),
    roof(roofColour, 15, [33, 31, 17]),
    plate("bark", [14, 0, 0], arch(8, 14)),
    both((side) => box("soot", [6 * side, 0, 7], [5, 25, 6])),
  );
}

export function turret(
  at: Vector,
  radius: number,
  height: number,
  roofColour: Colour = "team",
): Parts {
  return group(
    { at },
    prism("stone", ORIGIN, radius * 1.08, height, 8, radius),
    prism("stone", [0, 0, height - 5], radius, 5, 8, radius * 1.2),
    cone(roofColour, [0, 0, height], radius * 1.36, radius * 2.3),
    box("soot", [0, 0, height - 16], [radius * 1.93, 3.6, 8]),
    box("soot", [0, 0, height - 16], [3.6, radius * 1.93, 8]),
  );
}

/** A wall runs along y, and has battlements. */
export function wall(placement: Placement, length: number, height: number): Parts {
  const count = Math.floor(length / 12);
  const battlements = Array.from({ length: count }, (_, index) =>
    box("stone", [0, (index - (count - 1) / 2) * 12, height], [8, 7, 5]),
  );
  return group(placement, box("stone", ORIGIN, [8, length, height]), battlements);
}

/** A keep is a square tower. It flies a flag if its roof has the team's colour. */
export function keep(
  at: Vector,
  width: number,
  height: number,
  roofColour: Colour = "team",
): Parts {
  const windows = both((side) => [
    box("soot", [0, (width / 5) * side, height - 21], [width + 1, 4.5, 10]),
    box("soot", [(width / 5) * side, 0, height - 21], [4.5, width + 1, 10]),
  ]);
  return group(
    { at },
    box("stone", ORIGIN, [width, width, height]),
    box("stone", [0, 0, height - 6], [width + 5, width + 5, 6]),
    pyramid(roofColour, [0, 0, height], [width + 9, width + 9, width * 0.85]),
    windows,
    roofColour === "team" ? flag([0, 0, height + width * 0.75], 26) : [],
  );
}
