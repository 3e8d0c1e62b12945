// Shades what is out of sight. The fog is a small canvas over the map, which the browser stretches. That
// gives it a soft edge, and keeps the map's cached picture valid while units move.

import type { IsoGrid } from "../../../../sdk/board/isometric/iso-grid.ts";
import type { Area } from "../../../../sdk/board/viewport/camera.ts";
import type { Context2D } from "../../../../sdk/board/viewport/canvas.ts";
import { offscreen } from "../../../../sdk/board/viewport/offscreen.ts";
import { clamp } from "../../../../sdk/game/math.ts";
import { sightOf } from "../../rules/map/sight.ts";
import type { Level, View } from "../../rules/types.ts";
import { onGround } from "./places.ts";

/** The fog's canvas has this many pixels a side. */
export const FOG_PIXELS = 64;
const FOG = "#14407d45";
/** The forest beside a cell that is in sight is clear for this many tiles. */
const RIM = 3;

/** Returns a picture with a pixel for each tile, which is opaque where the viewer can see. */
export function sightPicture(level: Level, view: View): HTMLCanvasElement | null {
  if (view.omniscient) return null;
  const { size } = level;
  const seen = sightOf(level, Object.values(view.units), view.me?.seat ?? null);
  const side = size + 2 * RIM;
  const inside = (value: number): number => clamp(value - RIM, 0, size - 1);
  const pixels = new ImageData(side, side);
  for (let y = 0; y < side; y++)
    for (let x = 0; x < side; x++)
      if (seen[inside(y) * size + inside(x)]) pixels.data[4 * (y * side + x) + 3] = 255;
  const [canvas, ctx] = offscreen(side, side);
  ctx?.putImageData(pixels, 0, 0);
  return canvas;
}

/** Paints the fog over `area` of the world, which fills the canvas. */
export function drawFog(
  ctx: Context2D,
  grid: IsoGrid,
  sight: HTMLCanvasElement,
  { left, top, right, bottom }: Area,
): void {
  const { width, height } = ctx.canvas;
  ctx.save();
  Object.assign(ctx, { globalCompositeOperation: "copy", fillStyle: FOG });
  ctx.fillRect(0, 0, width, height);
  ctx.scale(width / (right - left), height / (bottom - top));
  ctx.translate(-left, -top);
  ctx.globalCompositeOperation = "destination-out";
  onGround(ctx, grid, () => ctx.drawImage(sight, -RIM - 0.5, -RIM - 0.5));
  ctx.restore();
}
