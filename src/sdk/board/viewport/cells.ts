// These functions serve boards that use the square grid of sdk/game/grid.ts. A cell is one world
// unit wide.
import { cellAt, column, row } from "../../game/grid.ts";
import type { Area, Point } from "./camera.ts";

export function centreOf(size: number, cell: number): Point {
  return { x: column(size, cell) + 0.5, y: row(size, cell) + 0.5 };
}

export function cellUnder(size: number, { x, y }: Point): number | null {
  return cellAt(size, Math.floor(x), Math.floor(y));
}

/** Returns the cells in an area and in a border of one cell around it, row by row. */
export function cellsIn(size: number, { left, top, right, bottom }: Area): number[] {
  const cells: number[] = [];
  for (let y = Math.max(0, Math.floor(top) - 1); y < Math.min(size, bottom + 1); y++) {
    for (let x = Math.max(0, Math.floor(left) - 1); x < Math.min(size, right + 1); x++)
      cells.push(y * size + x);
  }
  return cells;
}

/** Returns the cell that an arrow key moves the cursor to. The cursor stops at the edge. */
export function cellBeside(size: number, cell: number, direction: Point): number {
  return cellAt(size, column(size, cell) + direction.x, row(size, cell) + direction.y) ?? cell;
}
