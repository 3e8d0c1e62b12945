// Grass and water, for boards on the square grid.
import { column, row } from "../../game/grid.ts";
import type { Pen } from "../stage/canvas.ts";
import { speckle } from "./paint.ts";

export const MEADOW = "#93d05c";
export const SAND = "#f0dfa4";
export const SHALLOWS = "#86d3f3";
export const DEEP = "#4cb4e7";

/** Fills the cells as one shape, each grown by `grow` and rounded, so that coasts and clouds merge. */
export function fillCells(
  pen: Pen,
  size: number,
  cells: number[],
  colour: string,
  grow: number,
  drop = 0,
): void {
  const side = 1 + 2 * grow;
  pen.fillStyle = colour;
  for (const cell of cells) {
    pen.beginPath();
    pen.roundRect(column(size, cell) - grow, row(size, cell) - grow + drop, side, side, grow * 3);
    pen.fill();
  }
}

/** A ripple on water, or a tuft on grass. */
export function drawTexture(pen: Pen, size: number, cell: number, wet: boolean): void {
  const x = column(size, cell) + 0.25 + speckle(cell) * 0.5;
  const y = row(size, cell) + 0.3 + speckle(cell, 1) * 0.45;
  pen.lineCap = "round";
  pen.lineWidth = 0.035;
  pen.strokeStyle = wet ? "#ffffff70" : "#6db544";
  pen.beginPath();
  if (wet) {
    pen.arc(x - 0.07, y, 0.07, 0.2, Math.PI - 0.2);
    pen.moveTo(x + 0.14, y);
    pen.arc(x + 0.07, y, 0.07, 0.2, Math.PI - 0.2);
  } else {
    for (const lean of [-0.07, 0, 0.07]) {
      pen.moveTo(x + lean / 2, y);
      pen.lineTo(x + lean, y - 0.09);
    }
  }
  pen.stroke();
}
