// Small things that every board draws. All take world units, and centre on x, y.

import type { Scene } from "../contract.ts";
import { colourOf, symbolOf } from "../players.tsx";
import type { Pen } from "../stage/canvas.ts";

export const INK = "#1d2433";
export const HARM = "#ff5a4d";
export const GOOD = "#7be07b";
export const GOLD = "#ffd23f";

/** How far through its scene the animation is, from 0 to 1. */
export function progress(
  { startedAt, duration }: Pick<Scene, "startedAt" | "duration">,
  now: number,
): number {
  return duration > 0 ? Math.min(1, Math.max(0, (now - startedAt) / duration)) : 1;
}

export function mix(from: number, to: number, share: number): number {
  return from + (to - from) * share;
}

export function ease(share: number): number {
  return share * share * (3 - 2 * share);
}

/** A fixed number from 0 to 1 for a place, to vary scenery. */
export function speckle(place: number, salt = 0): number {
  const wave = Math.sin(place * 12.9898 + salt * 78.233) * 43758.5453;
  return wave - Math.floor(wave);
}

export function drawDisc(
  pen: Pen,
  x: number,
  y: number,
  radius: number,
  fill: string,
  outline?: string,
): void {
  pen.beginPath();
  pen.arc(x, y, radius, 0, 2 * Math.PI);
  pen.fillStyle = fill;
  pen.fill();
  if (!outline) return;
  pen.strokeStyle = outline;
  pen.lineWidth = radius / 6;
  pen.stroke();
}

export function drawShadow(pen: Pen, x: number, y: number, radius: number): void {
  pen.beginPath();
  pen.ellipse(x, y, radius, radius / 3, 0, 0, 2 * Math.PI);
  pen.fillStyle = "#0003";
  pen.fill();
}

/** A seat's symbol on its colour. */
export function drawBadge(pen: Pen, seat: number, x: number, y: number, radius: number): void {
  drawDisc(pen, x, y, radius, colourOf(seat), "#fff");
  pen.save();
  pen.transform(radius * 0.58, 0, 0, radius * 0.58, x, y);
  pen.fillStyle = "#fff";
  pen.fill(new Path2D(symbolOf(seat)));
  pen.restore();
}

/** A gauge; without a colour it turns from green to red as it empties. */
export function drawBar(
  pen: Pen,
  x: number,
  y: number,
  width: number,
  share: number,
  colour?: string,
): void {
  const height = width / 7;
  const edge = height / 5;
  pen.fillStyle = INK;
  pen.fillRect(x - width / 2 - edge, y - height / 2 - edge, width + 2 * edge, height + 2 * edge);
  pen.fillStyle = colour ?? (share > 0.6 ? GOOD : share > 0.3 ? GOLD : HARM);
  pen.fillRect(x - width / 2, y - height / 2, width * Math.min(1, Math.max(0, share)), height);
}

/** Outlined text, readable on any ground. */
export function drawLabel(
  pen: Pen,
  text: string,
  x: number,
  y: number,
  size: number,
  colour = "#fff",
): void {
  // Browsers round or refuse tiny font sizes, so the text is set large and scaled down.
  pen.save();
  pen.transform(size / 32, 0, 0, size / 32, x, y);
  Object.assign(pen, {
    font: "800 32px system-ui, sans-serif",
    textAlign: "center",
    textBaseline: "middle",
  });
  Object.assign(pen, { lineWidth: 7, lineJoin: "round", strokeStyle: INK, fillStyle: colour });
  pen.strokeText(text, 0, 0);
  pen.fillText(text, 0, 0);
  pen.restore();
}

/** Text that rises and fades as `share` runs from 0 to 1. */
export function drawFloater(
  pen: Pen,
  text: string,
  x: number,
  y: number,
  size: number,
  share: number,
  colour: string,
): void {
  pen.globalAlpha = Math.min(1, 3 * (1 - share));
  drawLabel(pen, text, x, y - size * 1.4 * share, size, colour);
  pen.globalAlpha = 1;
}

/** Sparks that fly apart as `share` runs from 0 to 1. */
export function drawBurst(
  pen: Pen,
  x: number,
  y: number,
  radius: number,
  share: number,
  colour: string,
): void {
  for (let spark = 0; spark < 10; spark++) {
    const angle = spark * 0.2 * Math.PI;
    const far = radius * Math.sqrt(share) * (spark % 2 ? 1 : 0.7);
    drawDisc(
      pen,
      x + Math.cos(angle) * far,
      y + Math.sin(angle) * far,
      (radius / 7) * (1 - share),
      colour,
    );
  }
}
