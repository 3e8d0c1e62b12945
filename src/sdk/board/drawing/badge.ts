import { colourOf, symbolOf } from "../teams.ts";
import type { Context2D } from "../viewport/canvas.ts";

const symbolPaths: Path2D[] = [];

/** Draws a seat's symbol on a disc of its colour, centred on x, y. */
export function drawBadge(
  ctx: Context2D,
  seat: number,
  x: number,
  y: number,
  radius: number,
): void {
  ctx.beginPath();
  ctx.arc(x, y, radius, 0, 2 * Math.PI);
  Object.assign(ctx, { fillStyle: colourOf(seat), strokeStyle: "#fff", lineWidth: radius / 6 });
  ctx.fill();
  ctx.stroke();
  ctx.save();
  ctx.transform(radius * 0.58, 0, 0, radius * 0.58, x, y);
  ctx.fillStyle = "#fff";
  symbolPaths[seat] ??= new Path2D(symbolOf(seat));
  ctx.fill(symbolPaths[seat]);
  ctx.restore();
}
