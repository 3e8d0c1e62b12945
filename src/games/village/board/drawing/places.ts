// Converts between the rules' cells and the points of the isometric map.
import { HALF_HEIGHT, HALF_WIDTH, type IsoGrid } from "../../../../sdk/board/isometric/iso-grid.ts";
import type { Area, Point } from "../../../../sdk/board/viewport/camera.ts";
import type { Context2D } from "../../../../sdk/board/viewport/canvas.ts";
import { cellAt } from "../../../../sdk/game/grid.ts";

export function pointOfCell(grid: IsoGrid, cell: number): Point {
  return grid.pointOf(grid.tileOf(cell));
}

export function cellUnder(grid: IsoGrid, point: Point): number | null {
  const { x, y } = grid.tileUnder(point);
  return cellAt(grid.size, x, y);
}

/** Runs `draw` in tile units, in which a circle is drawn as if it lay on the ground. `down` is in world units. */
export function onGround(ctx: Context2D, grid: IsoGrid, draw: () => void, down = 0): void {
  const { x, y } = grid.pointOf({ x: 0, y: 0 });
  ctx.save();
  ctx.transform(HALF_WIDTH, HALF_HEIGHT, -HALF_WIDTH, HALF_HEIGHT, x, y + down);
  draw();
  ctx.restore();
}

export function isNear(
  { x, y }: Point,
  { left, top, right, bottom }: Area,
  margin: number,
): boolean {
  return x > left - margin && x < right + margin && y > top - margin && y < bottom + margin;
}
