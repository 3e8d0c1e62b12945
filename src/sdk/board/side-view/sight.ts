// Boards that are seen from the side draw in units of which a worm's radius has 8. y points down.
import type { Area, Point } from "../viewport/camera.ts";
import type { Context2D } from "../viewport/canvas.ts";
import { pixelRatio } from "../viewport/resolution.ts";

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
