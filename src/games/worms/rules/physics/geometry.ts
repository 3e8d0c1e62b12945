import { atan2, cos, sin, square } from "../../../../sdk/game/math.ts";
import { EPSILON, TAU } from "../figures.ts";
import type { Disc, Point } from "../types.ts";

/** A graze shallower than this is no contact, so that a disc can slide along what it touches. */
export const GRAZE = EPSILON / 10;

/** A ray is a straight path. Its direction `dx, dy` has length 1. */
export interface Ray extends Point {
  dx: number;
  dy: number;
}

export function rayOf({ x, y }: Point, heading: number): Ray {
  return { x, y, dx: cos(heading), dy: sin(heading) };
}

export function along({ x, y, dx, dy }: Ray, length: number): Point {
  return { x: x + dx * length, y: y + dy * length };
}

export function distanceBetween(a: Point, b: Point): number {
  return Math.sqrt(square(a.x - b.x) + square(a.y - b.y));
}

export function overlap(a: Disc, b: Disc): boolean {
  return distanceBetween(a, b) < a.radius + b.radius - EPSILON;
}

export function bearing(from: Point, to: Point): number {
  return wrapped(atan2(to.y - from.y, to.x - from.x));
}

/** Returns the same direction as an angle from 0 up to, but not including, 2 pi. */
export function wrapped(angle: number): number {
  return angle >= 0 && angle < TAU ? angle + 0 : ((angle % TAU) + TAU) % TAU;
}

/** Returns the shorter turn from one heading to another. */
export function turnBetween(from: number, to: number): number {
  return from === to ? 0 : wrapped(to - from + Math.PI) - Math.PI;
}

/**
 * Returns how far the ray runs until it is `radius` from x, y, or Infinity if it never comes that
 * near.
 */
export function untilCircle(ray: Ray, x: number, y: number, radius: number): number {
  const ahead = (x - ray.x) * ray.dx + (y - ray.y) * ray.dy;
  const aside = Math.abs((x - ray.x) * ray.dy - (y - ray.y) * ray.dx);
  if (ahead <= 0 || aside >= radius - GRAZE) return Infinity;
  return Math.max(0, ahead - Math.sqrt(radius * radius - aside * aside));
}
