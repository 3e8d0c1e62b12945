// Draws the small map.
import type { IsoGrid } from "../../../../sdk/board/isometric/iso-grid.ts";
import { PALETTE } from "../../../../sdk/board/solids/palette.ts";
import { teamOf } from "../../../../sdk/board/teams.ts";
import { fillArea } from "../../../../sdk/board/viewport/cached-layer.ts";
import type { Context2D } from "../../../../sdk/board/viewport/canvas.ts";
import { allCells, entries } from "../../../../sdk/game/grid.ts";
import { walks } from "../../rules/economy/tree.ts";
import { GRASS, WATER } from "../../rules/figures.ts";
import type { Level, View } from "../../rules/types.ts";
import { kindOf } from "../../rules/units.ts";
import { Looks } from "../looks.ts";
import { onGround } from "./places.ts";

export function drawOverview(ctx: Context2D, grid: IsoGrid, level: Level, view: View): void {
  const { size, terrain, economy } = level;
  const dot = (cell: number, colour: string, side = 1): void => {
    const { x, y } = grid.tileOf(cell);
    ctx.fillStyle = colour;
    ctx.fillRect(x - side / 2, y - side / 2, side, side);
  };
  fillArea(ctx, grid.bounds, "#2f7d58");
  onGround(ctx, grid, () => {
    ctx.fillStyle = PALETTE.grass;
    ctx.fillRect(-0.5, -0.5, size, size);
    for (const cell of allCells(size))
      if (terrain[cell] !== GRASS) dot(cell, terrain[cell] === WATER ? PALETTE.deep : PALETTE.rock);
    for (const [cell, resource] of entries(level.deposits)) {
      const { colour, harvester } = Looks.of(economy).resource(resource);
      if (view.deposits[cell] !== 0)
        dot(cell, harvester === "woodcutter" ? PALETTE.pine : `${colour}70`);
    }
    for (const [seat, home] of level.homes.entries()) {
      if (view.fell[seat] !== null) continue;
      dot(home, "#fff", 5);
      dot(home, teamOf(seat).dark, 3.6);
    }
    for (const unit of Object.values({ ...view.landmarks, ...view.units }))
      dot(
        unit.at,
        unit.owner === null ? PALETTE.ink : teamOf(unit.owner).dark,
        walks(kindOf(level, unit)) ? 1.5 : 2,
      );
  });
}
