// The solids that models are built from. A position is the middle of the solid's base, unless the
// function says otherwise.
import type { Colour } from "./palette.ts";
import {
  add,
  cross,
  noiseAt,
  normalised,
  ORIGIN,
  type Pair,
  scaled,
  subtract,
  type Vector,
} from "./vector.ts";

/** A solid is convex. It consists of rings with equally many points, which a skin joins. */
export interface Solid {
  colour: Colour;
  rings: Vector[][];
  /** The points of a rough solid are uneven, so its skin is cut into triangles. */
  rough?: boolean;
  /** With this, the solid is only drawn for seats that have this symbol. */
  symbol?: number;
}

/** Solids may overlap, and may be listed in any order and at any depth. */
export type Parts = Solid | readonly Parts[];

export function solidsOf(parts: Parts): Solid[] {
  return "rings" in parts ? [parts] : parts.flatMap(solidsOf);
}

function rectangle([x, y, z]: Vector, rise: number, width: number, depth: number): Vector[] {
  const [dx, dy] = [width / 2, depth / 2];
  return [
    [x - dx, y - dy, z + rise],
    [x + dx, y - dy, z + rise],
    [x + dx, y + dy, z + rise],
    [x - dx, y + dy, z + rise],
  ];
}

/** A `taper` below 1 narrows the top. */
export function box(colour: Colour, at: Vector, [width, depth, height]: Vector, taper = 1): Solid {
  const top = rectangle(at, height, width * taper, depth * taper);
  return { colour, rings: [rectangle(at, 0, width, depth), top] };
}

export function pyramid(colour: Colour, at: Vector, size: Vector): Solid {
  return box(colour, at, size, 0);
}

/** A block is a box whose top edges are cut off, like those of a wooden toy. */
export function block(
  colour: Colour,
  at: Vector,
  [width, depth, height]: Vector,
  bevel = 3,
): Solid {
  const top = rectangle(at, height, width - 2 * bevel, depth - 2 * bevel);
  return {
    colour,
    rings: [rectangle(at, 0, width, depth), rectangle(at, height - bevel, width, depth), top],
  };
}

/** A gable is a triangular prism with its ridge along x. */
export function gable(colour: Colour, at: Vector, [width, depth, height]: Vector): Solid {
  return { colour, rings: [rectangle(at, 0, width, depth), rectangle(at, height, width, 0)] };
}

/** Turns a profile of [radius, height] pairs around an upright axis. `roughness` shifts the points. */
export function lathe(
  colour: Colour,
  [x, y, z]: Vector,
  profile: readonly Pair[],
  sides = 8,
  roughness = 0,
): Solid {
  const rings = profile.map(([radius, height], ring) =>
    Array.from({ length: sides }, (_, side): Vector => {
      const angle = ((side + 0.5 + (roughness ? ring / 2 : 0)) / sides) * 2 * Math.PI;
      const reach = radius * (1 + roughness * (noiseAt(side + x, ring + y) - 0.5));
      const lift = ring === 0 ? 0 : radius * roughness * (noiseAt(ring + x, side) - 0.5);
      return [x + reach * Math.cos(angle), y + reach * Math.sin(angle), z + height + lift];
    }),
  );
  return { colour, rings, rough: roughness > 0 };
}

export function prism(
  colour: Colour,
  at: Vector,
  radius: number,
  height: number,
  sides = 8,
  topRadius = radius,
): Solid {
  return lathe(
    colour,
    at,
    [
      [radius, 0],
      [topRadius, height],
    ],
    sides,
  );
}

export function cone(colour: Colour, at: Vector, radius: number, height: number, sides = 8): Solid {
  return prism(colour, at, radius, height, sides, 0);
}

/** The position of a ball is its centre. The radius may differ along each axis. */
export function ball(
  colour: Colour,
  at: Vector,
  radius: number | Vector,
  sides = 8,
  roughness = 0,
): Parts {
  const bands = Math.max(3, Math.round(sides / 2));
  const profile = Array.from({ length: bands + 1 }, (_, band): Pair => {
    const angle = (band / bands) * Math.PI;
    return [Math.sin(angle), -Math.cos(angle)];
  });
  return group({ at, size: radius }, lathe(colour, ORIGIN, profile, sides, roughness));
}

/** A rod is a stick between two points, with a radius at each end. */
export function rod(
  colour: Colour,
  from: Vector,
  to: Vector,
  radius: number,
  endRadius = radius,
  sides = 4,
): Solid {
  const along = normalised(subtract(to, from));
  const u = normalised(cross(along, Math.abs(along[2]) > 0.99 ? [1, 0, 0] : [0, 0, 1]));
  const v = cross(along, u);
  const ring = (centre: Vector, reach: number): Vector[] =>
    Array.from({ length: sides }, (_, side) => {
      const angle = ((side + 0.5) / sides) * 2 * Math.PI;
      return add(
        centre,
        add(scaled(u, reach * Math.cos(angle)), scaled(v, reach * Math.sin(angle))),
      );
    });
  return { colour, rings: [ring(from, radius), ring(to, endRadius)] };
}

/** A plate is an upright outline of [y, z] points that faces +x, such as a shield, a sail or a door. */
export function plate(
  colour: Colour,
  [x, y, z]: Vector,
  outline: readonly Pair[],
  thickness = 2,
): Solid {
  const side = (offset: number): Vector[] => outline.map(([u, v]) => [x + offset, y + u, z + v]);
  return { colour, rings: [side(-thickness / 2), side(thickness / 2)] };
}

/** These apply in the order in which they are listed. The angles are in degrees. */
export interface Placement {
  size?: number | Vector;
  /** This turns around x. */
  roll?: number;
  /** This turns around y. */
  tip?: number;
  /** This turns around z. */
  turn?: number;
  at?: Vector;
}

function rotation(degrees: number): (a: number, b: number) => Pair {
  const [cos, sin] = [Math.cos((degrees * Math.PI) / 180), Math.sin((degrees * Math.PI) / 180)];
  return (a, b) => [a * cos - b * sin, a * sin + b * cos];
}

/** Sizes, turns and moves several parts as one. */
export function group(
  { size = 1, roll = 0, tip = 0, turn = 0, at = ORIGIN }: Placement,
  ...parts: Parts[]
): Solid[] {
  const [sx, sy, sz] = typeof size === "number" ? [size, size, size] : size;
  const [rolled, tipped, turned] = [rotation(roll), rotation(tip), rotation(turn)];
  const place = (point: Vector): Vector => {
    const [y1, z1] = rolled(point[1] * sy, point[2] * sz);
    const [z, x1] = tipped(z1, point[0] * sx);
    const [x, y] = turned(x1, y1);
    return [x + at[0], y + at[1], z + at[2]];
  };
  return solidsOf(parts).map((solid) => ({
    ...solid,
    rings: solid.rings.map((ring) => ring.map(place)),
  }));
}

/** Makes a part twice, with `side` 1 and -1. */
export function both(make: (side: number) => Parts): Parts {
  return [make(1), make(-1)];
}

/** Makes a part four times, with each pair of 1 and -1. */
export function corners(make: (x: number, y: number) => Parts): Parts {
  return both((x) => both((y) => make(x, y)));
}
