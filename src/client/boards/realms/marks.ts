// Reach, targets, the damage preview and the cursor.
import { capitalOf } from "../../../games/realms/holdings.ts";
import type { View } from "../../../games/realms/types.ts";
import { BEARINGS } from "../../../games/realms/waves.ts";
import type { Pen } from "../kit/canvas.ts";
import { centreOf } from "../kit/cells.ts";
import { drawDisc, drawLabel, GOLD, HARM, INK } from "../kit/paint.ts";
import { drawSprite } from "../kit/sprites.ts";
import { ART, UNIT_ART } from "./art.ts";
import { forecast, type Order } from "./choices.ts";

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
  const { from, blow, answer } = forecast(view, order);
  const [own, target] = [centreOf(view.size, from), centreOf(view.size, order.to)];
  if (from !== order.from) outlineCell(pen, view.size, from, GOLD);
  drawSprite(pen, ART.swords, (own.x + target.x) / 2, (own.y + target.y) / 2, 0.5);
  if (blow > 0) drawLabel(pen, `−${blow}`, target.x, target.y - 0.36, 0.46, HARM);
  if (answer > 0) drawLabel(pen, `−${answer}`, own.x, own.y - 0.36, 0.46, GOLD);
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
