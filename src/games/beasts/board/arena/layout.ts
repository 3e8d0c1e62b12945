// The arena is seen from the front and above, so that its rows and columns are those of the screen.
import { lerp } from "../../../../sdk/board/animation/tween.ts";
import type { Point, Size } from "../../../../sdk/board/viewport/camera.ts";

/** These are world units, which are also the units of models. */
export const CELL: Size = { width: 100, height: 82 };

/** The border and the trees of a large arena are enlarged by this factor, to stay visible. */
export function borderScaleOf(size: number): number {
  return Math.max(1, size / 18);
}

export function fieldOf(columns: number, rows = columns): Size {
  return { width: columns * CELL.width, height: rows * CELL.height };
}

/** Returns the room between the corner of the camera's world and the first cell. */
export function marginOf(size: number): Point {
  return { x: 70 * borderScaleOf(size), y: 95 * borderScaleOf(size) };
}

export function worldOf(size: number): Size {
  const [{ width, height }, { x, y }] = [fieldOf(size), marginOf(size)];
  return { width: width + 2 * x, height: height + 1.6 * y };
}

/** Returns the middle of a cell, measured from the field's top left corner. */
export function centreOf(size: number, cell: number): Point {
  return {
    x: ((cell % size) + 0.5) * CELL.width,
    y: (Math.floor(cell / size) + 0.5) * CELL.height,
  };
}

/** Returns the shortest way between two cells, in cells. It may cross an edge of the arena. */
export function wayBetween(size: number, from: number, to: number): Point {
  const shortest = (distance: number): number => distance - size * Math.round(distance / size);
  return {
    x: shortest((to % size) - (from % size)),
    y: shortest(Math.floor(to / size) - Math.floor(from / size)),
  };
}

/** Returns a point of that way. What leaves over one edge comes back over the opposite one. */
export function pointBetween(size: number, from: number, to: number, fraction: number): Point {
  const [start, way, field] = [centreOf(size, from), wayBetween(size, from, to), fieldOf(size)];
  return {
    x: (start.x + lerp(0, way.x * CELL.width, fraction) + field.width) % field.width,
    y: (start.y + lerp(0, way.y * CELL.height, fraction) + field.height) % field.height,
  };
}
