// Boards that are seen from above or from the side use these drawing functions.
// Each takes world units, and centres its drawing on x, y.

import { colourOf, symbolOf } from "../teams.ts";
import type { Context2D } from "../viewport/canvas.ts";

export const DARK = "#1d2433";
export const RED = "#ff5a4d";
export const GREEN = "#7be07b";
export const GOLD = "#ffd23f";

export function drawDisc(
  ctx: Context2D,
  x: number,
  y: number,
  radius: number,
  fill: string,
  outline?: string,
): void {
  ctx.beginPath();
  ctx.arc(x, y, radius, 0, 2 * Math.PI);
  ctx.fillStyle = fill;
  ctx.fill();
  if (!outline) return;
  ctx.strokeStyle = outline;
  ctx.lineWidth = radius / 6;
  ctx.stroke();
}

const symbolPaths: Path2D[] = [];

/** Draws a seat's symbol on a disc of its colour. */
export function drawBadge(
  ctx: Context2D,
  seat: number,
  x: number,
  y: number,
  radius: number,
): void {
  drawDisc(ctx, x, y, radius, colourOf(seat), "#fff");
  ctx.save();
  ctx.transform(radius * 0.58, 0, 0, radius * 0.58, x, y);
  ctx.fillStyle = "#fff";
  symbolPaths[seat] ??= new Path2D(symbolOf(seat));
  ctx.fill(symbolPaths[seat]);
  ctx.restore();
}

/** Draws a progress bar. Without a colour, it turns from green to red as it empties. */
export function drawBar(
  ctx: Context2D,
  x: number,
  y: number,
  width: number,
  fraction: number,
  colour?: string,
): void {
  const height = width / 7;
  const edge = height / 5;
  ctx.fillStyle = DARK;
  ctx.fillRect(x - width / 2 - edge, y - height / 2 - edge, width + 2 * edge, height + 2 * edge);
  ctx.fillStyle = colour ?? (fraction > 0.6 ? GREEN : fraction > 0.3 ? GOLD : RED);
  ctx.fillRect(x - width / 2, y - height / 2, width * Math.min(1, Math.max(0, fraction)), height);
}

/** Draws text with an outline, so that it is readable on any background. */
export function drawLabel(
  ctx: Context2D,
  text: string,
  x: number,
  y: number,
  size: number,
  colour = "#fff",
): void {
  // Browsers round or refuse tiny font sizes, so the text is set large and scaled down.
  ctx.save();
  ctx.transform(size / 32, 0, 0, size / 32, x, y);
  Object.assign(ctx, {
    font: "800 32px system-ui, sans-serif",
    textAlign: "center",
    textBaseline: "middle",
  });
  Object.assign(ctx, { lineWidth: 7, lineJoin: "round", strokeStyle: DARK, fillStyle: colour });
  ctx.strokeText(text, 0, 0);
  ctx.fillText(text, 0, 0);
  ctx.restore();
}

/** Draws text that rises and fades as `fraction` runs from 0 to 1. */
export function drawFloatingText(
  ctx: Context2D,
  text: string,
  x: number,
  y: number,
  size: number,
  fraction: number,
  colour: string,
): void {
  ctx.globalAlpha = Math.min(1, 3 * (1 - fraction));
  drawLabel(ctx, text, x, y - size * 1.4 * fraction, size, colour);
  ctx.globalAlpha = 1;
}

/** Draws sparks that fly apart as `fraction` runs from 0 to 1. */
export function drawBurst(
  ctx: Context2D,
  x: number,
  y: number,
  radius: number,
  fraction: number,
  colour: string,
): void {
  for (let spark = 0; spark < 10; spark++) {
    const angle = spark * 0.2 * Math.PI;
    const far = radius * Math.sqrt(fraction) * (spark % 2 ? 1 : 0.7);
    drawDisc(
      ctx,
      x + Math.cos(angle) * far,
      y + Math.sin(angle) * far,
      (radius / 7) * (1 - fraction),
      colour,
    );
  }
}
