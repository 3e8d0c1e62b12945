// Traces the terrain's border from its runs of solid cells. Coordinates are in cells, from the top
// left.
import { at } from "../../../game/json.ts";
import { edgesUpTo } from "../../../game/side-view/edges.ts";
import { between } from "../../animation/tween.ts";
import type { Point } from "../../viewport/camera.ts";

/** Smoothing moves a corner by at most this many cells. */
const MAX_SMOOTHING = 12;

/**
 * Returns the border's segments by their start points. Each is directed so that solid ground is on
 * its right.
 */
function segmentsOf(edges: number[][]): Map<string, Point[]> {
  const segments = new Map<string, Point[]>();
  const add = (from: Point, to: Point, forward: boolean): void => {
    const [start, end] = forward ? [from, to] : [to, from];
    const key = `${start.x} ${start.y}`;
    segments.set(key, [...(segments.get(key) ?? []), end]);
  };
  for (let y = 0; y <= edges.length; y++) {
    const [above, below] = [edges[y - 1] ?? [], edges[y] ?? []];
    for (const [index, x] of below.entries()) add({ x, y }, { x, y: y + 1 }, index % 2 === 1);
    const cuts = [...new Set([...above, ...below])].sort((a, b) => a - b);
    for (const [index, x] of cuts.slice(0, -1).entries()) {
      const solid = edgesUpTo(below, x) % 2;
      if (solid !== edgesUpTo(above, x) % 2)
        add({ x, y }, { x: at(cuts, index + 1), y }, solid === 1);
    }
  }
  return segments;
}

function neighbours(loop: Point[], index: number): [Point, Point] {
  return [at(loop, (index + loop.length - 1) % loop.length), at(loop, (index + 1) % loop.length)];
}

/** Returns the border as closed loops of corner points. */
export function outlineOf(edges: number[][]): Point[][] {
  const segments = segmentsOf(edges);
  const loops: Point[][] = [];
  for (const ends of segments.values()) {
    const loop: Point[] = [];
    for (let next = ends.pop(); next; next = segments.get(`${next.x} ${next.y}`)?.pop())
      loop.push(next);
    const corners = loop.filter((_, index) => {
      const [before, after] = neighbours(loop, index);
      return before.x !== after.x && before.y !== after.y;
    });
    if (corners.length > 0) loops.push(corners);
  }
  return loops;
}

/** Turns stairs of single cells into slopes, and leaves true corners sharp. */
export function smoothed(loop: Point[]): Point[] {
  return loop.flatMap((corner, index) => {
    const sides = neighbours(loop, index).map(({ x, y }) => ({ x: x - corner.x, y: y - corner.y }));
    if (sides.every(({ x, y }) => Math.abs(x + y) > 1)) return [corner];
    return sides.map(({ x, y }) => {
      const fraction = Math.min(0.5, MAX_SMOOTHING / Math.abs(x + y));
      return { x: corner.x + x * fraction, y: corner.y + y * fraction };
    });
  });
}

/** Returns points along a loop that are `apart` from each other. */
export function resampled(loop: Point[], apart: number): Point[] {
  const points: Point[] = [];
  let ahead = 0;
  for (const [index, from] of loop.entries()) {
    const to = at(loop, (index + 1) % loop.length);
    const length = Math.hypot(to.x - from.x, to.y - from.y);
    for (; ahead < length; ahead += apart) points.push(between(from, to, ahead / length));
    ahead -= length;
  }
  return points;
}

/** Moves each point towards its neighbours, which evens out what is left of the stairs. */
export function relaxed(loop: Point[]): Point[] {
  return loop.map((point, index) => between(point, between(...neighbours(loop, index), 0.5), 0.5));
}
