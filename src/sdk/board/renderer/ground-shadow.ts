// A model's shadow on the ground is the model pressed flat, drawn very small and blurred. Enlarging
// that makes it soft.
import { project, SUN, UP } from "../solids/projection.ts";
import { dot, polygon, type Vector } from "../solids/vector.ts";
import { type Bounds, depthMapOf } from "./depth-map.ts";
import type { Polygon } from "./faces.ts";

/** The shadow is worked out with this many pixels per unit. */
const COARSE = 0.4;
const OPACITY = 0.32;
/** A unit also gets this patch under its feet, because its legs are too thin to show where it stands. */
const FOOTPRINT: Polygon = {
  normal: UP,
  points: polygon(8, 21).map(([x, y]) => project([x, y, 0])),
};

export interface Shadow extends Bounds {
  /** Returns the opacity at a pixel, from 0 to 1. */
  at(x: number, y: number): number;
}

export function groundShadowOf(faces: Polygon[], isUnit: boolean, scale: number): Shadow {
  const lean = isUnit ? 0.2 : 0.4;
  const flatten = (point: Vector): Vector => {
    const height = Math.max(0, dot(point, UP));
    return [point[0] + height * lean, point[1] + height * 0.8, 1];
  };
  const lit = faces.filter(({ normal }) => dot(normal, SUN) > 0);
  const map = depthMapOf(isUnit ? [...lit, FOOTPRINT] : lit, flatten, COARSE);
  const { left, top, width, height } = map;

  const blurred = new Float32Array(width * height);
  for (let pixel = 0; pixel < blurred.length; pixel++) {
    let covered = 0;
    for (let near = pixel - width; near <= pixel + width; near += width)
      covered +=
        (map.faces[near - 1] ? 1 : 0) + (map.faces[near] ? 1 : 0) + (map.faces[near + 1] ? 1 : 0);
    blurred[pixel] = (covered / 9) * OPACITY;
  }

  const ratio = scale / COARSE;
  const sample = (column: number, row: number): number =>
    column < 0 || column >= width ? 0 : (blurred[row * width + column] ?? 0);
  return {
    left: Math.floor(left * ratio),
    top: Math.floor(top * ratio),
    width: Math.ceil(width * ratio),
    height: Math.ceil(height * ratio),
    at(x, y) {
      const u = (x + 0.5) / ratio - left - 0.5;
      const v = (y + 0.5) / ratio - top - 0.5;
      const column = Math.floor(u);
      const row = Math.floor(v);
      const across = u - column;
      const upper = sample(column, row) * (1 - across) + sample(column + 1, row) * across;
      const lower = sample(column, row + 1) * (1 - across) + sample(column + 1, row + 1) * across;
      return upper + (lower - upper) * (v - row);
    },
  };
}
