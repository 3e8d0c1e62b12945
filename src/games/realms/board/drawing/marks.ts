// Reach, targets, the damage preview and the cursor.

import { drawDisc, drawLabel, GOLD, HARM, INK } from "../../../../sdk/board/drawing/paint.ts";
import { drawSprite } from "../../../../sdk/board/drawing/sprites.ts";
import type { Pen } from "../../../../sdk/board/stage/canvas.ts";
import { centreOf } from "../../../../sdk/board/stage/cells.ts";
import { BEARINGS } from "../../rules/combat/waves.ts";
import { capitalOf } from "../../rules/holdings.ts";
import type { View } from "../../rules/types.ts";
import { ART, UNIT_ART } from "../art.ts";
import { forecast, type Order } from "../choices.ts";

export function outlineCell(
  pen: Pen,
  size: number,
  cell: number,
  colour: string,
  fill?: string,
): void {
  const { x, y } = centreOf(size, cell);
  pen.beginPath();
  pen.roundRect(x - 0.46, y - 0.46, 0.92, 0.92, 0.16);
  pen.fillStyle = fill ?? "transparent";
  pen.fill();
  pen.strokeStyle = colour;
  pen.lineWidth = 0.06;
  pen.stroke();
}

/** Under the pieces. */
export function drawReach(pen: Pen, view: View, orders: Order[]): void {
  for (const { type, to } of orders) {
    const { x, y } = centreOf(view.size, to);
    if (type === "move") {
      outlineCell(pen, view.size, to, "#ffffffb0", "#ffffff50");
      drawDisc(pen, x, y, 0.11, "#fff", "#1d243360");
    } else if (type === "capture") outlineCell(pen, view.size, to, GOLD, "#ffd23f90");
    else outlineCell(pen, view.size, to, "#e02b20", "#ff5a4d70");
  }
}

/** Over the pieces: what each side would lose. */
export function drawPreview(pen: Pen, view: View, order: Order): void {
  const { from, dealt, taken } = forecast(view, order);
  const [own, target] = [centreOf(view.size, from), centreOf(view.size, order.to)];
  if (from !== order.from) outlineCell(pen, view.size, from, GOLD);
  drawSprite(pen, ART.swords, (own.x + target.x) / 2, (own.y + target.y) / 2, 0.5);
  if (dealt > 0) drawLabel(pen, `−${dealt}`, target.x, target.y - 0.36, 0.46, HARM);
  if (taken > 0) drawLabel(pen, `−${taken}`, own.x, own.y - 0.36, 0.46, GOLD);
}

/** An arrow with its tip on x, y, pointing along the unit vector dx, dy. */
function drawArrow(pen: Pen, x: number, y: number, dx: number, dy: number, length: number): void {
  pen.save();
  pen.transform(dx, dy, -dy, dx, x, y);
  pen.beginPath();
  const outline = [
    [0, 0],
    [-0.3, 0.24],
    [-0.3, 0.09],
    [-length, 0.09],
    [-length, -0.09],
    [-0.3, -0.09],
    [-0.3, -0.24],
  ] as const;
  for (const [along, across] of outline) pen.lineTo(along, across);
  pen.closePath();
  Object.assign(pen, { fillStyle: GOLD, strokeStyle: INK, lineWidth: 0.04, lineJoin: "round" });
  pen.fill();
  pen.stroke();
  pen.restore();
}

/** Points at `to`: from the cell `from`, or else from the side that the map has room on. */
export function drawPointer(pen: Pen, size: number, to: number, from?: number): void {
  const tip = centreOf(size, to);
  const tail =
    from === undefined
      ? { x: tip.x + (tip.x < size / 2 ? 0.8 : -0.8), y: tip.y - 0.8 }
      : centreOf(size, from);
  const far = Math.hypot(tip.x - tail.x, tip.y - tail.y);
  const [dx, dy] = [(tip.x - tail.x) / far, (tip.y - tail.y) / far];
  const gap = from === undefined ? 0.42 : 0.1;
  outlineCell(pen, size, to, GOLD);
  drawArrow(pen, tip.x - dx * gap, tip.y - dy * gap, dx, dy, far - 0.42);
}

/** Points from where an announced wave will come toward the capital. */
export function drawWaveWarning(pen: Pen, view: View): void {
  const wave = view.me?.wave;
  const capital = view.me ? capitalOf(view, view.me.seat) : undefined;
  if (!wave || capital === undefined) return;
  const [dx, dy] = BEARINGS[wave.direction];
  const centre = centreOf(view.size, capital);
  const inside = (value: number): number => Math.max(0.4, Math.min(view.size - 0.4, value));
  const [x, y] = [inside(centre.x + dx * 2.5), inside(centre.y + dy * 2.5)];
  pen.beginPath();
  pen.moveTo(x - dx * 0.7, y - dy * 0.7);
  pen.lineTo(x - dy * 0.34, y + dx * 0.34);
  pen.lineTo(x + dy * 0.34, y - dx * 0.34);
  pen.fillStyle = HARM;
  pen.fill();
  drawDisc(pen, x, y, 0.34, INK, HARM);
  drawSprite(pen, UNIT_ART[wave.monsters[0] ?? "wolf"], x, y, 0.46);
}
