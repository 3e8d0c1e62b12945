// The flat marks that are drawn over an isometric map. All sizes are in world units.
import { PALETTE } from "../solids/palette.ts";
import type { Pair } from "../solids/vector.ts";
import type { Point } from "../viewport/camera.ts";
import type { Context2D } from "../viewport/canvas.ts";
import { fillPolygons } from "./polygons.ts";

const FLAME = new Path2D(
  "M1-14C2-7 9-5 9 2A9 9 0 0 1-9 2C-9-2-7-4-5-7C-4-4-3-4-2-4C-3-8-2-11 1-14",
);
const FLAME_CORE = new Path2D("M0.5-8C2-3 7-2 7 3A7 7 0 0 1-7 3C-7-1-1-2 0.5-8");

function setFont(ctx: Context2D, size: number): void {
  ctx.font = `900 ${size}px Nunito, ui-rounded, system-ui, sans-serif`;
  ctx.textAlign = "center";
}

/** Draws text that is centred on a point. With a `halo`, it is readable on any background. */
export function drawText(
  ctx: Context2D,
  text: string,
  { x, y }: Point,
  size: number,
  colour: string,
  halo?: string,
): void {
  setFont(ctx, size);
  if (halo) {
    Object.assign(ctx, { strokeStyle: halo, lineWidth: size / 3.6, lineJoin: "round" });
    ctx.strokeText(text, x, y + size * 0.35);
  }
  ctx.fillStyle = colour;
  ctx.fillText(text, x, y + size * 0.35);
}

/** Draws a speech bubble whose tip touches a point. */
export function drawBubble(
  ctx: Context2D,
  text: string,
  tip: Point,
  colour: string = PALETTE.ink,
  textColour: string = PALETTE.flame,
): void {
  setFont(ctx, 23);
  const width = ctx.measureText(text).width + 26;
  ctx.beginPath();
  ctx.roundRect(tip.x - width / 2, tip.y - 42, width, 34, 17);
  ctx.moveTo(tip.x - 8, tip.y - 10);
  ctx.lineTo(tip.x + 8, tip.y - 10);
  ctx.lineTo(tip.x, tip.y);
  ctx.closePath();
  Object.assign(ctx, { strokeStyle: "#fff", lineWidth: 6, lineJoin: "round", fillStyle: colour });
  ctx.stroke();
  ctx.fill();
  drawText(ctx, text, { x: tip.x, y: tip.y - 25 }, 23, textColour);
}

/** Draws the flame around the head of a selected match. `lean` bends its tip sideways. */
export function drawFlame(ctx: Context2D, head: Point, size: number, lean = 0): void {
  ctx.save();
  ctx.transform(2.9 * size, 0, -2.9 * size * lean, 2.9 * size, head.x, head.y - 9 * size);
  Object.assign(ctx, {
    strokeStyle: "#fff6c8",
    lineWidth: 2,
    lineJoin: "round",
    fillStyle: PALETTE.ember,
  });
  ctx.stroke(FLAME);
  ctx.fill(FLAME);
  ctx.fillStyle = PALETTE.flame;
  ctx.fill(FLAME_CORE);
  ctx.restore();
}

/** Draws the white counter that marks a tile that a unit can move to. */
export function drawCounter(ctx: Context2D, { x, y }: Point): void {
  for (const [down, colour] of [
    [2.5, "#2d244055"],
    [0, "#fff"],
  ] as const) {
    ctx.beginPath();
    ctx.ellipse(x, y + down, 15, 9, 0, 0, 2 * Math.PI);
    ctx.fillStyle = colour;
    ctx.fill();
  }
}

export function drawArrow(
  ctx: Context2D,
  tail: Point,
  tip: Point,
  colour: string = PALETTE.gold,
): void {
  const length = Math.hypot(tip.x - tail.x, tip.y - tail.y);
  const [dx, dy] = [(tip.x - tail.x) / length, (tip.y - tail.y) / length];
  const half: Pair[] = [
    [0, 0],
    [26, 19],
    [26, 7],
    [length, 7],
  ];
  const outline = [...half, ...half.map(([back, across]): Pair => [back, -across]).reverse()];
  const corners = outline.map(([back, across]) => ({
    x: tip.x - dx * back - dy * across,
    y: tip.y - dy * back + dx * across,
  }));
  fillPolygons(ctx, [corners], colour, 3, PALETTE.ink);
}
