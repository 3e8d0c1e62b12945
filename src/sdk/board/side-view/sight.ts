// Boards that are seen from the side draw in units of which a worm's radius has 8. y points down.
import type { Area, Point } from "../viewport/camera.ts";
import { type Context2D, pixelRatio } from "../viewport/canvas.ts";

/** A sight is the part of the world that a canvas shows. */
export interface Sight extends Area {
  /** This is the size of a CSS pixel in the world's units. */
  pixel: number;
}

export function sightOf(ctx: Context2D): Sight {
  const { a: scale, e, f } = ctx.getTransform();
  const [left, top] = [-e / scale, -f / scale];
  const [right, bottom] = [left + ctx.canvas.width / scale, top + ctx.canvas.height / scale];
  return { left, top, right, bottom, pixel: pixelRatio() / scale };
}

export function isInSight(
  { left, top, right, bottom }: Area,
  { x, y }: Point,
  margin = 0,
): boolean {
  return x > left - margin && x < right + margin && y > top - margin && y < bottom + margin;
}

export function clamp(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(most, value));
}

export function trace(path: CanvasPath, points: readonly Point[]): void {
  for (const [index, { x, y }] of points.entries()) path[index === 0 ? "moveTo" : "lineTo"](x, y);
}

export function fillShape(
  ctx: Context2D,
  points: readonly Point[],
  fill: string | CanvasGradient,
): void {
  ctx.beginPath();
  trace(ctx, points);
  ctx.fillStyle = fill;
  ctx.fill();
}

/** Returns the corners of a polygon around a centre, each at the distance that `radiusAt` gives. */
export function ring(
  { x, y }: Point,
  corners: number,
  radiusAt: (corner: number) => number,
  turn = 0,
): Point[] {
  return Array.from({ length: corners }, (_, corner) => {
    const [angle, radius] = [turn + (2 * Math.PI * corner) / corners, radiusAt(corner)];
    return { x: x + radius * Math.cos(angle), y: y + radius * Math.sin(angle) };
  });
}
