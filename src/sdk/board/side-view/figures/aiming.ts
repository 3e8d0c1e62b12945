// Draws the marks of aiming, which keep their size on screen.
import { between } from "../../animation/tween.ts";
import { PALETTE } from "../../solids/palette.ts";
import type { Point } from "../../viewport/camera.ts";
import type { Context2D } from "../../viewport/canvas.ts";
import { trace } from "../shapes.ts";
import { drawDot } from "./effects.ts";

/** A drag aims if it starts within this many pixels of the worm or of its handle. */
export const GRIP_RADIUS = 48;

/** Returns points along a path that are `apart` from each other, starting that far from its beginning. */
function spaced(path: readonly Point[], apart: number): Point[] {
  const points: Point[] = [];
  let ahead = apart;
  for (const [index, to] of path.entries()) {
    const from = path[index - 1] ?? to;
    const length = Math.hypot(to.x - from.x, to.y - from.y);
    for (; ahead < length; ahead += apart) points.push(between(from, to, ahead / length));
    ahead -= length;
  }
  return points;
}

/** Draws a path as outlined dots that get smaller along it. */
export function drawDottedPath(
  ctx: Context2D,
  path: readonly Point[],
  pixel: number,
  colour = "#fff",
): void {
  const dots = spaced(path, 17 * pixel);
  for (const [index, dot] of dots.entries()) {
    const radius = (4 - (1.6 * index) / dots.length) * pixel;
    if (index === 0) continue;
    drawDot(ctx, dot, radius + 1.1 * pixel, "#2d2440aa");
    drawDot(ctx, dot, radius, colour);
  }
}

/** Draws a path that was flown earlier, as faint dots. */
export function drawTrail(ctx: Context2D, path: readonly Point[], pixel: number): void {
  for (const dot of spaced(path, 11 * pixel)) {
    drawDot(ctx, dot, 2.5 * pixel, "#2d244045");
    drawDot(ctx, dot, 1.6 * pixel, "#ffffffd9");
  }
}

export function drawRing(
  ctx: Context2D,
  { x, y }: Point,
  radius: number,
  pixel: number,
  colour = "#fff",
): void {
  ctx.beginPath();
  ctx.arc(x, y, radius, 0, 2 * Math.PI);
  for (const [strokeStyle, width] of [
    ["#2d2440aa", 5],
    [colour, 2.8],
  ] as const) {
    Object.assign(ctx, { strokeStyle, lineWidth: width * pixel });
    ctx.stroke();
  }
}

/** Draws the sight that the player drags. */
export function drawHandle(ctx: Context2D, place: Point, pixel: number): void {
  drawDot(ctx, place, 14 * pixel, "#ffffff4d");
  drawRing(ctx, place, 14 * pixel, pixel);
  drawDot(ctx, place, 5 * pixel, "#fff");
  drawDot(ctx, place, 3.6 * pixel, "#e8590f");
}

/** Draws a wedge from a worm to its handle, which is the wider and redder the greater `share` is. */
export function drawPowerWedge(
  ctx: Context2D,
  from: Point,
  to: Point,
  share: number,
  pixel: number,
): void {
  const length = Math.hypot(to.x - from.x, to.y - from.y);
  const [start, half] = [Math.min(length, 26 * pixel), (4 + 8 * share) * pixel];
  const gradient = ctx.createLinearGradient(start, 0, start + (length - start) / share, 0);
  gradient.addColorStop(0, PALETTE.flame);
  gradient.addColorStop(0.5, PALETTE.ember);
  gradient.addColorStop(1, "#e0301e");
  ctx.save();
  ctx.translate(from.x, from.y);
  ctx.rotate(Math.atan2(to.y - from.y, to.x - from.x));
  ctx.beginPath();
  trace(ctx, [
    { x: start, y: 0 },
    { x: length, y: -half },
    { x: length, y: half },
  ]);
  Object.assign(ctx, { fillStyle: gradient, globalAlpha: 0.85 });
  ctx.fill();
  ctx.restore();
}
