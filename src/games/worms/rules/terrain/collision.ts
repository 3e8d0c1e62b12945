// Terrain is stored as runs of solid cells, and each run is one rectangle. A test of a disc looks
// only at the runs around it. Nothing is sampled, so a fast object cannot pass through a thin wall.
import { edgesUpTo } from "../../../../sdk/game/side-view/edges.ts";
import { EPSILON, FIGURES, GRIP } from "../figures.ts";
import { along, GRAZE, type Ray, untilCircle } from "../physics/geometry.ts";
import type { Disc, Level, Point } from "../types.ts";

type Visit = (left: number, bottom: number, right: number, top: number) => void;

export function levelOf(
  landscape: Level["landscape"],
  columns: number,
  cellSize: number,
  edges: number[][],
): Level {
  return {
    figures: { ...FIGURES },
    landscape,
    width: columns * cellSize,
    height: edges.length * cellSize,
    cellSize,
    edges,
  };
}

/** Visits each run within `margin` of the box that `a` and `b` span. */
export function eachRun(level: Level, a: Point, b: Point, margin: number, visit: Visit): void {
  const { edges, cellSize, height } = level;
  const first = (Math.min(a.x, b.x) - margin) / cellSize;
  const last = (Math.max(a.x, b.x) + margin) / cellSize;
  const highest = Math.max(0, Math.floor((height - Math.max(a.y, b.y) - margin) / cellSize));
  const lowest = Math.min(edges.length - 1, (height - Math.min(a.y, b.y) + margin) / cellSize);
  for (let index = highest; index <= lowest; index++) {
    const row = edges[index] as number[];
    const top = height - index * cellSize;
    for (let edge = edgesUpTo(row, first) & ~1; edge < row.length; edge += 2) {
      const start = row[edge] as number;
      if (start > last) break;
      visit(start * cellSize, top - cellSize, (row[edge + 1] as number) * cellSize, top);
    }
  }
}

export function squaredGap(
  point: Point,
  left: number,
  bottom: number,
  right: number,
  top: number,
): number {
  const dx = Math.max(left - point.x, 0, point.x - right);
  const dy = Math.max(bottom - point.y, 0, point.y - top);
  return dx * dx + dy * dy;
}

/**
 * Returns the distance to the nearest solid cell. It may return Infinity if that is beyond
 * `horizon`.
 */
function gapAt(level: Level, point: Point, horizon: number): number {
  let least = Infinity;
  eachRun(level, point, point, horizon + 2 * EPSILON, (left, bottom, right, top) => {
    least = Math.min(least, squaredGap(point, left, bottom, right, top));
  });
  return Math.sqrt(least);
}

export function isHeldAt(gap: number, radius: number): boolean {
  return gap >= radius - EPSILON && gap <= GRIP * radius + EPSILON;
}

export function isPassable(level: Level, disc: Disc): boolean {
  const gap = gapAt(level, disc, disc.radius);
  return gap > 0 && gap >= disc.radius - EPSILON;
}

export function isAdjacent(level: Level, disc: Disc): boolean {
  return isHeldAt(gapAt(level, disc, GRIP * disc.radius), disc.radius);
}

export function isInside({ width, height }: Level, { x, y, radius }: Disc): boolean {
  return Math.min(x, y, width - x, height - y) >= radius - EPSILON;
}

/**
 * Returns how far a disc travels until it meets a side that lies `gap` ahead, and that it
 * approaches at `rate`. The side reaches sideways from `low` to `high`.
 */
function untilSide(
  radius: number,
  gap: number,
  rate: number,
  drift: number,
  low: number,
  high: number,
  most: number,
): number {
  if (gap < 0 || gap - rate * most > radius - GRAZE || rate <= 0) return most;
  const length = Math.max(0, (gap - radius) / rate);
  return drift * length >= low && drift * length <= high ? Math.min(most, length) : most;
}

/** Returns how far a disc can slide along the ray before it meets one rectangle, up to `most`. */
export function untilRun(
  ray: Ray,
  radius: number,
  most: number,
  left: number,
  bottom: number,
  right: number,
  top: number,
): number {
  const { x, y, dx, dy } = ray;
  const aside = Math.abs(((left + right) / 2 - x) * dy - ((bottom + top) / 2 - y) * dx);
  if (aside > radius + ((right - left) * Math.abs(dy) + (top - bottom) * Math.abs(dx)) / 2)
    return most;
  const vertical = untilSide(
    radius,
    dy < 0 ? y - top : bottom - y,
    Math.abs(dy),
    dx,
    left - x,
    right - x,
    most,
  );
  return Math.min(
    untilSide(
      radius,
      dx < 0 ? x - right : left - x,
      Math.abs(dx),
      dy,
      bottom - y,
      top - y,
      vertical,
    ),
    untilCircle(ray, left, top, radius),
    untilCircle(ray, right, top, radius),
    untilCircle(ray, left, bottom, radius),
    untilCircle(ray, right, bottom, radius),
  );
}

/**
 * Returns how far a passable disc can slide along the ray before it meets terrain, up to `most`.
 */
export function reach(level: Level, ray: Ray, radius: number, most: number): number {
  let free = most;
  eachRun(level, ray, along(ray, most), radius, (left, bottom, right, top) => {
    free = untilRun(ray, radius, free, left, bottom, right, top);
  });
  return free;
}

/**
 * Returns where a disc comes to rest. It stays if terrain holds it, and otherwise falls straight
 * down.
 */
export function dropped(level: Level, { x, y, radius }: Disc): Disc {
  if (isAdjacent(level, { x, y, radius })) return { x, y, radius };
  const fall = reach(level, { x, y, dx: 0, dy: -1 }, GRIP * radius, Math.max(0, y + 2 * radius));
  return { x, y: y - fall, radius };
}
