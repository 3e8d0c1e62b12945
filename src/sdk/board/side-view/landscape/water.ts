// Draws the water, in front of the pieces. One length of each wave is kept as a bitmap, and copied along the screen.
import type { Context2D } from "../../viewport/canvas.ts";
import { offscreen } from "../../viewport/offscreen.ts";
import { fillShape, trace } from "../shapes.ts";
import type { Sight } from "../sight.ts";

/** Each wave has a depth below the surface, a colour, the colour of its crest, and how far down it is painted. */
const WAVES = [
  [0, "#55cbd8d9", "#fff", 28],
  [12, "#35a5cfd9", "#ffffff59", 16],
  [25, "#2b8fc4", "#ffffff59", 4],
  [62, "#2783bb", "#ffffff26", 4],
] as const;
/** `room` is left above a wave's middle for its crest. A wave travels its own length in `period` milliseconds. */
const WAVE = { length: 69, height: 2, room: 3, period: 2640 };
/** The waves from this one on are opaque, and a plain band continues each down to the next. */
const FIRST_OPAQUE = 2;

const tiles: Context2D[] = [];

/** Returns one length of a wave, which is `width` pixels long. */
function tileOf(index: number, width: number): HTMLCanvasElement | undefined {
  const [ctx, wave] = [tiles[index] ?? offscreen(1, 1)[1], WAVES[index]];
  if (!ctx || !wave) return undefined;
  tiles[index] = ctx;
  if (ctx.canvas.width === width) return ctx.canvas;
  const [, colour, crest, bottom] = wave;
  const scale = width / WAVE.length;
  Object.assign(ctx.canvas, { width, height: Math.ceil((WAVE.room + bottom) * scale) });
  ctx.setTransform(scale, 0, 0, scale, 0, WAVE.room * scale);
  const line = Array.from({ length: 19 }, (_, point) => ({
    x: ((point - 1) * WAVE.length) / 16,
    y: WAVE.height * Math.sin(((point - 1) * Math.PI) / 8),
  }));
  fillShape(ctx, [...line, ...[WAVE.length + 4, -4].map((x) => ({ x, y: bottom + 4 }))], colour);
  ctx.beginPath();
  trace(ctx, line);
  Object.assign(ctx, { strokeStyle: crest, lineWidth: 1.5 });
  ctx.stroke();
  return ctx.canvas;
}

/** The waves travel as `time`, in milliseconds, goes on. */
export function drawWater(ctx: Context2D, sight: Sight, surface: number, time = 0): void {
  const scale = ctx.getTransform().a;
  const length = Math.max(2, Math.round(WAVE.length * scale));
  const rowOf = (depth: number): number => Math.round((surface + depth - sight.top) * scale);
  ctx.save();
  ctx.resetTransform();
  for (const [index, [depth, colour]] of WAVES.entries()) {
    const [top, tile] = [rowOf(depth - WAVE.room), tileOf(index, length)];
    if (!tile || top > ctx.canvas.height) break;
    const shift =
      index / 3 + (time / WAVE.period) * (index % 2 ? -1 : 1) + sight.left / WAVE.length;
    for (
      let x = Math.round((Math.floor(shift) - shift) * length);
      x < ctx.canvas.width;
      x += length
    )
      ctx.drawImage(tile, x, top);
    if (index < FIRST_OPAQUE) continue;
    const next = WAVES[index + 1];
    const bottom = next ? rowOf(next[0] + WAVE.room) : ctx.canvas.height;
    ctx.fillStyle = colour;
    ctx.fillRect(0, top + tile.height, ctx.canvas.width, Math.max(0, bottom - top - tile.height));
  }
  ctx.restore();
}
