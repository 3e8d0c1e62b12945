// Finds the nearest face at each pixel.
import { at } from "../../game/json.ts";
import type { Vector } from "../solids/vector.ts";
import type { Polygon } from "./faces.ts";

/** A rectangle of pixels. The model's origin is at pixel 0, 0, so `left` and `top` are usually negative. */
export interface Bounds {
  left: number;
  top: number;
  width: number;
  height: number;
}

export interface DepthMap extends Bounds {
  /** A greater value is nearer. */
  depths: Float32Array;
  /** Each value is the index of the nearest face plus 1, or 0 where there is none. */
  faces: Uint16Array;
}

/** The bounds are even and have a margin, so that two by two samples make one pixel. */
function boundsOf(outlines: Vector[][], scale: number): Bounds {
  let [minX, minY, maxX, maxY] = [0, 0, 0, 0];
  for (const outline of outlines) {
    for (const point of outline) {
      minX = Math.min(minX, point[0]);
      maxX = Math.max(maxX, point[0]);
      minY = Math.min(minY, point[1]);
      maxY = Math.max(maxY, point[1]);
    }
  }
  const below = (value: number): number => Math.floor((value * scale) / 2) * 2 - 2;
  const above = (value: number): number => Math.ceil((value * scale) / 2) * 2 + 2;
  const [left, top] = [below(minX), below(minY)];
  return { left, top, width: above(maxX) - left, height: above(maxY) - top };
}

/** These hold where the face that is being filled starts and ends in each row. */
interface Rows {
  starts: Float32Array;
  ends: Float32Array;
}

function fillFace(
  map: DepthMap,
  { starts, ends }: Rows,
  { points, normal }: Polygon,
  id: number,
  scale: number,
): void {
  const { left, top, width, depths, faces } = map;
  let firstRow = map.height;
  let lastRow = 0;
  for (const point of points) {
    const row = (point[1] * scale - top + 0.5) | 0;
    firstRow = Math.min(firstRow, row);
    lastRow = Math.max(lastRow, row);
  }
  starts.fill(width, firstRow, lastRow);
  ends.fill(0, firstRow, lastRow);

  let from = at(points, points.length - 1);
  for (const to of points) {
    const fromX = from[0] * scale - left;
    const fromY = from[1] * scale - top;
    const toY = to[1] * scale - top;
    const slope = (to[0] - from[0]) / (to[1] - from[1]);
    const end = (Math.max(fromY, toY) + 0.5) | 0;
    for (let row = (Math.min(fromY, toY) + 0.5) | 0; row < end; row++) {
      const x = fromX + (row + 0.5 - fromY) * slope;
      if (x < (starts[row] ?? 0)) starts[row] = x;
      if (x > (ends[row] ?? 0)) ends[row] = x;
    }
    from = to;
  }

  const perColumn = -normal[0] / normal[2] / scale;
  const perRow = -normal[1] / normal[2] / scale;
  const atCorner =
    from[2] + (left + 0.5 - from[0] * scale) * perColumn + (top + 0.5 - from[1] * scale) * perRow;
  for (let row = firstRow; row < lastRow; row++) {
    const start = ((starts[row] ?? 0) + 0.5) | 0;
    const end = row * width + (((ends[row] ?? 0) + 0.5) | 0);
    let depth = atCorner + start * perColumn + row * perRow;
    for (let pixel = row * width + start; pixel < end; pixel++, depth += perColumn) {
      if (depth <= (depths[pixel] ?? 0)) continue;
      depths[pixel] = depth;
      faces[pixel] = id;
    }
  }
}

/** `view` maps a point to its x, y and nearness. `scale` is in pixels per unit. */
export function depthMapOf(
  polygons: Polygon[],
  view: (point: Vector) => Vector,
  scale: number,
): DepthMap {
  const seen = polygons.map(({ points, normal }) => ({
    points: points.map(view),
    normal: view(normal),
  }));
  const bounds = boundsOf(
    seen.map(({ points }) => points),
    scale,
  );
  const size = bounds.width * bounds.height;
  const map = {
    ...bounds,
    depths: new Float32Array(size).fill(-1e9),
    faces: new Uint16Array(size),
  };
  const rows = { starts: new Float32Array(map.height), ends: new Float32Array(map.height) };
  for (const [index, polygon] of seen.entries()) fillFace(map, rows, polygon, index + 1, scale);
  return map;
}
