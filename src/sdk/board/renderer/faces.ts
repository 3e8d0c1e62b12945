// Cuts a mesh's solids into flat faces.
import { at } from "../../game/json.ts";
import type { MeshSolid } from "../solids/model.ts";
import {
  add,
  cross,
  dot,
  normalised,
  ORIGIN,
  scaled,
  subtract,
  type Vector,
} from "../solids/vector.ts";

/** A face is a flat, convex polygon. */
export interface Polygon {
  points: Vector[];
  /** The normal points out of the solid. */
  normal: Vector;
}

export interface Face extends Polygon {
  solid: MeshSolid;
}

/** Returns the two ends of a solid, and the skin between each ring and the next. */
function outlinesOf({ rings, rough }: MeshSolid): Vector[][] {
  const outlines = [at(rings, 0), at(rings, rings.length - 1)];
  for (let ring = 1; ring < rings.length; ring++) {
    const [lower, upper] = [at(rings, ring - 1), at(rings, ring)];
    for (let side = 0; side < upper.length; side++) {
      const next = (side + 1) % upper.length;
      const [a, b, c, d] = [at(lower, side), at(lower, next), at(upper, next), at(upper, side)];
      if (rough) outlines.push([a, b, d], [b, c, d]);
      else outlines.push([a, b, c, d]);
    }
  }
  return outlines;
}

export function facesOf(solid: MeshSolid): Face[] {
  const all = solid.rings.flat();
  const centre = scaled(all.reduce(add, ORIGIN), 1 / all.length);
  return outlinesOf(solid).flatMap((points) => {
    // Two diagonals give the normal even where neighbouring points coincide, as at a cone's tip.
    const quarter = points.length >> 2;
    const perpendicular = cross(
      subtract(at(points, Math.max(2, 2 * quarter)), at(points, 0)),
      subtract(at(points, 3 * quarter || 2), at(points, quarter || 1)),
    );
    if (dot(perpendicular, perpendicular) < 1e-6) return [];
    const outwards = dot(perpendicular, subtract(at(points, 0), centre)) > 0;
    return { points, normal: scaled(normalised(perpendicular), outwards ? 1 : -1), solid };
  });
}
