import { SEA_LEVEL } from "../../../sdk/board/isometric/ground.ts";
import type { IsoGrid } from "../../../sdk/board/isometric/iso-grid.ts";
import type { Point } from "../../../sdk/board/viewport/camera.ts";
import { OCEAN } from "../rules/figures.ts";
import type { View } from "../rules/types.ts";

export function heightOf({ terrain }: View, cell: number): number {
  return terrain[cell] === OCEAN ? SEA_LEVEL : 0;
}

/** Returns the middle of a cell's surface. */
export function surfaceOf(grid: IsoGrid, view: View, cell: number): Point {
  return grid.pointOf(grid.tileOf(cell), heightOf(view, cell));
}
