// For boards on the square grid of games/common. A cell is one world unit wide.
import { cellAt, column, row } from "../../game/grid.ts";
import type { Area, Point } from "./camera.ts";

export function centreOf(size: number, cell: number): Point {
  return { x: column(size, cell) + 0.5, y: row(size, cell) + 0.5 };
}

export function cellUnder(size: number, { x, y }: Point): number | null {
  return cellAt(size, Math.floor(x), Math.floor(y));
}

/** The cells in an area and one more all round, row by row. */
export function cellsIn(size: number, { left, top, right, bottom }: Area): number[] {
  const cells: number[] = [];
  for (let y = Math.max(0, Math.floor(top) - 1); y < Math.min(size, bottom + 1); y++) {
    for (let x = Math.max(0, Math.floor(left) - 1); x < Math.min(size, right + 1); x++)
      cells.push(y * size + x);
  }
  return cells;
}

/** Where an arrow key takes the cursor. It stops at the edge. */
export function cellBeside(size: number, cell: number, way: Point): number {
  return cellAt(size, column(size, cell) + way.x, row(size, cell) + way.y) ?? cell;
}
