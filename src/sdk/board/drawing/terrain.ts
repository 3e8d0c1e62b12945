// Draws grass and water for boards that use the square grid.
import { column, row } from "../../game/grid.ts";
import { noiseAt } from "../solids/vector.ts";
import type { Context2D } from "../viewport/canvas.ts";

export const GRASS_GREEN = "#93d05c";
export const SAND = "#f0dfa4";
export const SHALLOW_WATER = "#86d3f3";
export const DEEP_WATER = "#4cb4e7";

/**
 * Fills the cells as one shape. Each is enlarged by `grow` and rounded, so that coasts and clouds
 * merge.
 */
export function fillCells(
  ctx: Context2D,
  size: number,
  cells: number[],
  colour: string,
  grow: number,
  drop = 0,
): void {
  const side = 1 + 2 * grow;
  ctx.fillStyle = colour;
  for (const cell of cells) {
    ctx.beginPath();
    ctx.roundRect(column(size, cell) - grow, row(size, cell) - grow + drop, side, side, grow * 3);
    ctx.fill();
  }
}

/** Draws a ripple on water, or a tuft on grass. */
export function drawTexture(ctx: Context2D, size: number, cell: number, isWater: boolean): void {
  const x = column(size, cell) + 0.25 + noiseAt(cell) * 0.5;
  const y = row(size, cell) + 0.3 + noiseAt(cell, 1) * 0.45;
  ctx.lineCap = "round";
  ctx.lineWidth = 0.035;
  ctx.strokeStyle = isWater ? "#ffffff70" : "#6db544";
  ctx.beginPath();
  if (isWater) {
    ctx.arc(x - 0.07, y, 0.07, 0.2, Math.PI - 0.2);
    ctx.moveTo(x + 0.14, y);
    ctx.arc(x + 0.07, y, 0.07, 0.2, Math.PI - 0.2);
  } else {
    for (const lean of [-0.07, 0, 0.07]) {
      ctx.moveTo(x + lean / 2, y);
      ctx.lineTo(x + lean, y - 0.09);
    }
  }
  ctx.stroke();
}
