import type { Point } from "../viewport/camera.ts";
import type { Context2D } from "../viewport/canvas.ts";

export function tracePolygon(path: CanvasPath, corners: readonly Point[]): void {
  for (const [index, { x, y }] of corners.entries()) {
    if (index === 0) path.moveTo(x, y);
    else path.lineTo(x, y);
  }
  path.closePath();
}

/** Fills polygons as one shape, so that no seam shows between neighbours. A `rim` widens them. */
export function fillPolygons(
  ctx: Context2D,
  polygons: readonly Point[][],
  colour: string,
  rim = 0,
  rimColour = colour,
): void {
  if (polygons.length === 0) return;
  ctx.beginPath();
  for (const corners of polygons) tracePolygon(ctx, corners);
  if (rim > 0) {
    Object.assign(ctx, { strokeStyle: rimColour, lineWidth: 2 * rim, lineJoin: "round" });
    ctx.stroke();
  }
  ctx.fillStyle = colour;
  ctx.fill();
}

export function shifted(corners: readonly Point[], down: number): Point[] {
  return corners.map(({ x, y }) => ({ x, y: y + down }));
}
