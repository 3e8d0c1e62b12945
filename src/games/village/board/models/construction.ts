// The parts that Village's buildings share. An age changes what they are made of.
import { arch, roof } from "../../../../sdk/board/models/architecture.ts";
import { emblem } from "../../../../sdk/board/solids/model.ts";
import type { Colour } from "../../../../sdk/board/solids/palette.ts";
import {
  both,
  box,
  corners,
  gable,
  group,
  lathe,
  type Parts,
  type Placement,
  plate,
  prism,
  rod,
} from "../../../../sdk/board/solids/shapes.ts";
import {
  add,
  ORIGIN,
  type Pair,
  scaled,
  subtract,
  type Vector,
} from "../../../../sdk/board/solids/vector.ts";

/** A village is built of logs and straw, then of half-timbered plaster, and then of stone. */
export const MATERIALS = ["logs", "plaster", "stone"] as const;
export type Material = (typeof MATERIALS)[number];

interface Finish {
  walls: Colour;
  posts: Colour;
  tiles: Colour;
  ridge: Colour;
  door: Colour;
}

export const FINISHES: Record<Material, Finish> = {
  logs: { walls: "timber", posts: "bark", tiles: "straw", ridge: "team", door: "team" },
  plaster: { walls: "plaster", posts: "bark", tiles: "team", ridge: "teamDark", door: "bark" },
  stone: { walls: "stone", posts: "rock", tiles: "team", ridge: "gold", door: "teamDark" },
};

const BANNER: Pair[] = [
  [0, 0],
  [10, 8],
  [10, 34],
  [-10, 34],
  [-10, 8],
];

/** A banner hangs on a wall that faces +x, and shows the owner's symbol. */
export function banner(placement: Placement): Parts {
  return group(placement, plate("team", ORIGIN, BANNER, 3), emblem([1, 0, 21], 6.5, 3));
}

/** A roof with its ridge, which runs along x. It rests on walls of this width and depth. */
export function ridgedRoof(
  material: Material,
  [width, depth, height]: Vector,
  rise: number,
): Parts {
  const { tiles, ridge } = FINISHES[material];
  const overhang = (12 * rise) / depth;
  const isWide = material === "logs";
  return [
    roof(tiles, height - overhang, [width + 10, depth + 12, rise + overhang], 3),
    box(
      ridge,
      [0, 0, height + rise - (isWide ? 4 : 1)],
      [width + 13, isWide ? 20 : 11, isWide ? 11 : 8],
      isWide ? 0.9 : 0.96,
    ),
  ];
}

/** A house has a door and the owner's symbol in its gable. Its roof rises by `rise` to a ridge along x. */
export function gabledHouse(
  material: Material,
  placement: Placement,
  size: Vector,
  rise: number,
): Parts {
  const [width, depth, height] = size;
  const { walls, posts, door } = FINISHES[material];
  const courses = { logs: [0.25, 0.5, 0.75, 1], plaster: [1], stone: [0.55, 1] }[material];
  const post = material === "stone" ? 8 : 5;
  return group(
    placement,
    box("rock", ORIGIN, [width + 3, depth + 3, material === "logs" ? 3 : 6]),
    box(walls, ORIGIN, size),
    gable(walls, [0, 0, height], [width, depth, rise]),
    corners((x, y) =>
      box(posts, [x * (width / 2 - 1.5), y * (depth / 2 - 1.5), 0], [post, post, height]),
    ),
    courses.map((share) =>
      box(posts, [0, 0, share * height - 3], [width + 1, depth + 1, share < 1 ? 1.6 : 4]),
    ),
    plate(door, [width / 2 + 1, 0, 0], arch(18, 26), 3),
    rod("teamDark", [0, 0, height + 8], [width / 2 + 1.5, 0, height + 8], 9, 9, 10),
    emblem([width / 2 + 1.5, 0, height + 8], 5.5),
    both((side) => box("soot", [(side * width) / 4.6, 0, 13], [10, depth + 2, 11])),
    ridgedRoof(material, size, rise),
  );
}

/** A shed is a roof on four posts, with one wall at the back. */
export function shed(material: Material, placement: Placement, size: Vector): Parts {
  const [width, depth, height] = size;
  const { walls, posts } = FINISHES[material];
  return group(
    placement,
    corners((x, y) => box(posts, [(x * width) / 2, (y * depth) / 2, 0], [6, 6, height])),
    box(walls, [0, -depth / 2, 0], [width, 4, height]),
    ridgedRoof(material, [width + 6, depth + 6, height], 15),
    banner({ at: [width / 2 + 5, 0, height - 24], size: 0.85 }),
  );
}

export function chimney(at: Vector, height = 34): Parts {
  return group(
    { at },
    box("stone", ORIGIN, [12, 12, height]),
    box("soot", [0, 0, height], [8, 8, 1]),
  );
}

export function barrel(at: Vector): Parts {
  return group(
    { at },
    lathe("timber", ORIGIN, [
      [6.5, 0],
      [8.5, 9],
      [6.5, 18],
    ]),
    prism("bark", [0, 0, 7], 8.8, 3),
  );
}

/** The cut face of a log is at `to`. */
export function log(from: Vector, to: Vector, radius: number): Parts {
  return [
    rod("bark", from, to, radius, radius, 7),
    rod("wood", from, add(to, scaled(subtract(to, from), 0.02)), radius * 0.72, radius * 0.72, 7),
  ];
}

/** A fence runs along x, in spans of 25 units. */
export function fence(placement: Placement, spans: number): Parts {
  return group(
    placement,
    Array.from({ length: spans + 1 }, (_, index) =>
      box("wood", [index * 25, 0, 0], [4.5, 4.5, 19]),
    ),
    [7, 14].map((z) => rod("timber", [0, 0, z], [spans * 25, 0, z], 2)),
  );
}

export function wheel([x, y, z]: Vector, radius: number): Parts {
  return [
    rod("bark", [x, y - 3, z], [x, y + 3, z], radius, radius, 10),
    rod("wood", [x, y - 4, z], [x, y + 4, z], radius * 0.45, radius * 0.45, 8),
  ];
}
