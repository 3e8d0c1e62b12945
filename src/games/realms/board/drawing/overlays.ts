// Draws reachable cells, targets, the damage preview, arrows and the cursor.

import { DARK, drawDisc, drawLabel, GOLD, RED } from "../../../../sdk/board/drawing/paint.ts";
import { drawSprite } from "../../../../sdk/board/drawing/sprites.ts";
import type { Context2D } from "../../../../sdk/board/viewport/canvas.ts";
import { centreOf } from "../../../../sdk/board/viewport/cells.ts";
import { BEARINGS } from "../../rules/combat/waves.ts";
import { capitalOf } from "../../rules/holdings.ts";
import type { View } from "../../rules/types.ts";
import { ART, UNIT_ART } from "../art.ts";
import { forecast, type Order } from "../choices.ts";

export function outlineCell(
  ctx: Context2D,
  size: number,
  cell: number,
  colour: string,
  fill?: string,
): void {
  const { x, y } = centreOf(size, cell);
  ctx.beginPath();
  ctx.roundRect(x - 0.46, y - 0.46, 0.92, 0.92, 0.16);
  ctx.fillStyle = fill ?? "transparent";
  ctx.fill();
  ctx.strokeStyle = colour;
  ctx.lineWidth = 0.06;
  ctx.stroke();
}

/** Marks the cells that the selected soldier can act on. Call it before drawing the pieces. */
export function drawReach(ctx: Context2D, view: View, orders: Order[]): void {
  for (const { type, to } of orders) {
    const { x, y } = centreOf(view.size, to);
    if (type === "move") {
      outlineCell(ctx, view.size, to, "#ffffffb0", "#ffffff50");
      drawDisc(ctx, x, y, 0.11, "#fff", "#1d243360");
    } else if (type === "capture") outlineCell(ctx, view.size, to, GOLD, "#ffd23f90");
    else outlineCell(ctx, view.size, to, "#e02b20", "#ff5a4d70");
  }
}

/** Shows what each side would lose in an attack. Call it after drawing the pieces. */
export function drawPreview(ctx: Context2D, view: View, order: Order): void {
  const { from, dealt, taken } = forecast(view, order);
  const [own, target] = [centreOf(view.size, from), centreOf(view.size, order.to)];
  if (from !== order.from) outlineCell(ctx, view.size, from, GOLD);
  drawSprite(ctx, ART.swords, (own.x + target.x) / 2, (own.y + target.y) / 2, 0.5);
  if (dealt > 0) drawLabel(ctx, `−${dealt}`, target.x, target.y - 0.36, 0.46, RED);
  if (taken > 0) drawLabel(ctx, `−${taken}`, own.x, own.y - 0.36, 0.46, GOLD);
}

/** Draws an arrow that has its tip at x, y and points along the unit vector dx, dy. */
function drawArrow(
  ctx: Context2D,
  x: number,
  y: number,
  dx: number,
  dy: number,
  length: number,
): void {
  ctx.save();
  ctx.transform(dx, dy, -dy, dx, x, y);
  ctx.beginPath();
  const outline = [
    [0, 0],
    [-0.3, 0.24],
    [-0.3, 0.09],
    [-length, 0.09],
    [-length, -0.09],
    [-0.3, -0.09],
    [-0.3, -0.24],
  ] as const;
  for (const [along, across] of outline) ctx.lineTo(along, across);
  ctx.closePath();
  Object.assign(ctx, { fillStyle: GOLD, strokeStyle: DARK, lineWidth: 0.04, lineJoin: "round" });
  ctx.fill();
  ctx.stroke();
  ctx.restore();
}

/**
 * Draws an arrow to the cell `to`. It starts at the cell `from`, or else on the side where the map
 * has room.
 */
export function drawPointer(ctx: Context2D, size: number, to: number, from?: number): void {
  const tip = centreOf(size, to);
  const tail =
    from === undefined
      ? { x: tip.x + (tip.x < size / 2 ? 0.8 : -0.8), y: tip.y - 0.8 }
      : centreOf(size, from);
  const far = Math.hypot(tip.x - tail.x, tip.y - tail.y);
  const [dx, dy] = [(tip.x - tail.x) / far, (tip.y - tail.y) / far];
  const gap = from === undefined ? 0.42 : 0.1;
  outlineCell(ctx, size, to, GOLD);
  drawArrow(ctx, tip.x - dx * gap, tip.y - dy * gap, dx, dy, far - 0.42);
}

/** Draws a marker that points at the capital from the direction of the announced wave. */
export function drawWaveWarning(ctx: Context2D, view: View): void {
  const wave = view.me?.wave;
  const capital = view.me ? capitalOf(view, view.me.seat) : undefined;
  if (!wave || capital === undefined) return;
  const [dx, dy] = BEARINGS[wave.direction];
  const centre = centreOf(view.size, capital);
  const inside = (value: number): number => Math.max(0.4, Math.min(view.size - 0.4, value));
  const [x, y] = [inside(centre.x + dx * 2.5), inside(centre.y + dy * 2.5)];
  ctx.beginPath();
  ctx.moveTo(x - dx * 0.7, y - dy * 0.7);
  ctx.lineTo(x - dy * 0.34, y + dx * 0.34);
  ctx.lineTo(x + dy * 0.34, y - dx * 0.34);
  ctx.fillStyle = RED;
  ctx.fill();
  drawDisc(ctx, x, y, 0.34, DARK, RED);
  drawSprite(ctx, UNIT_ART[wave.monsters[0] ?? "wolf"], x, y, 0.46);
}
