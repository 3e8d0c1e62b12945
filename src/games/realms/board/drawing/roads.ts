// Draws roads on the ground, as lines between the cells that they join.
import type { IsoGrid } from "../../../../sdk/board/isometric/iso-grid.ts";
import { PALETTE } from "../../../../sdk/board/solids/palette.ts";
import type { Context2D } from "../../../../sdk/board/viewport/canvas.ts";
import { entries, neighbours, squaredDistance } from "../../../../sdk/game/grid.ts";
import type { View } from "../../rules/types.ts";

export function drawRoads(ctx: Context2D, grid: IsoGrid, { size, roads, castles }: View): void {
  const isStop = (cell: number): boolean => cell in roads || cell in castles;
  const straight = (cell: number): number[] =>
    neighbours(size, cell).filter(
      (near) => isStop(near) && squaredDistance(size, cell, near) === 1,
    );
  const path = new Path2D();
  for (const [cell] of entries(roads)) {
    const from = grid.pointOf(grid.tileOf(cell));
    // A diagonal is left out where the road already goes round that corner.
    const linked = neighbours(size, cell).filter(
      (near) => isStop(near) && !straight(near).some((corner) => straight(cell).includes(corner)),
    );
    for (const near of [cell, ...linked]) {
      const to = grid.pointOf(grid.tileOf(near));
      path.moveTo(from.x, from.y);
      path.lineTo(to.x, to.y);
    }
  }
  for (const [lineWidth, strokeStyle] of [
    [25, PALETTE.soil],
    [18, PALETTE.sand],
  ]) {
    Object.assign(ctx, { lineWidth, strokeStyle, lineCap: "round" });
    ctx.stroke(path);
  }
}
