// The small drawing functions that the side view is made with.
import type { Point } from "../viewport/camera.ts";
import type { Context2D } from "../viewport/canvas.ts";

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

export function setFont(ctx: Context2D, size: number): void {
  ctx.font = `900 ${size}px Nunito, ui-rounded, system-ui, sans-serif`;
}
