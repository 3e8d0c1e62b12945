import { atan2, cos, sin, square } from "../../../../sdk/game/math.ts";
import { HIT_DISC, MUZZLE_RISE } from "../figures.ts";
import type { Point, Side } from "../types.ts";

const RADIANS = Math.PI / 180;

export function distanceBetween(a: Point, b: Point): number {
  return Math.sqrt(square(a.x - b.x) + square(a.y - b.y));
}

/** Returns the vector of a length that points at an angle. */
export function vectorAt(angle: number, length: number): Point {
  return { x: cos(angle * RADIANS) * length, y: -sin(angle * RADIANS) * length };
}

export function pointAt(from: Point, angle: number, distance: number): Point {
  const { x, y } = vectorAt(angle, distance);
  return { x: from.x + x, y: from.y + y };
}

export function angleOf({ x, y }: Point): number {
  return atan2(-y, x) / RADIANS;
}

export function bearing(from: Point, to: Point): number {
  return angleOf({ x: to.x - from.x, y: to.y - from.y });
}

export function sideOf(angle: number): Side {
  return Math.abs(angle) > 90 ? -1 : 1;
}

/** Returns the angle that is `elevation` degrees above level on one side. */
export function angleTowards(side: Side, elevation: number): number {
  return side > 0 ? elevation : (elevation < 0 ? -180 : 180) - elevation;
}

/** Returns the nearest cell. Adding 0 turns -0, which JSON cannot hold, into 0. */
export function cellOf({ x, y }: Point): Point {
  return { x: Math.round(x) + 0, y: Math.round(y) + 0 };
}

export function muzzleOf({ x, y }: Point): Point {
  return { x, y: y - MUZZLE_RISE };
}

/** Returns the centre of the disc in which shots hit a worm. */
export function chestOf({ x, y }: Point): Point {
  return { x, y: y - HIT_DISC.rise };
}

/** Returns how far a point is from the worm's body. It is 0 inside. */
export function gapTo(worm: Point, point: Point): number {
  const distance = Math.sqrt(square(worm.x - point.x) + square(worm.y - HIT_DISC.rise - point.y));
  return Math.max(0, distance - HIT_DISC.radius);
}

/** Returns points from one end of a line to the other, at most `apart` from each other. */
export function pointsAlong(from: Point, to: Point, apart: number): Point[] {
  const parts = Math.ceil(distanceBetween(from, to) / apart);
  return Array.from({ length: parts + 1 }, (_, index) => {
    const share = index && index / parts;
    return cellOf({ x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share });
  });
}
