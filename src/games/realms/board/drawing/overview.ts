// Draws the small map.
import { SKY } from "../../../../sdk/board/isometric/cloud-banks.ts";
import type { IsoGrid } from "../../../../sdk/board/isometric/iso-grid.ts";
import { drawText } from "../../../../sdk/board/isometric/markers.ts";
import { fillPolygons } from "../../../../sdk/board/isometric/polygons.ts";
import { PALETTE } from "../../../../sdk/board/solids/palette.ts";
import { teamOf } from "../../../../sdk/board/teams.ts";
import type { Context2D } from "../../../../sdk/board/viewport/canvas.ts";
import { allCells, entries } from "../../../../sdk/game/grid.ts";
import { FIELD, FOG, FOREST, LAND, MOUNTAIN, OCEAN } from "../../rules/figures.ts";
import { ownerOf } from "../../rules/map/territory.ts";
import type { View } from "../../rules/types.ts";

const TERRAINS = {
  [LAND]: PALETTE.grass,
  [FOREST]: PALETTE.leaf,
  [FIELD]: PALETTE.heath,
  [MOUNTAIN]: PALETTE.rock,
  [OCEAN]: PALETTE.deep,
  [FOG]: PALETTE.snow,
};

/** `north` is the letter that marks that side of the map, which lies up and to the right. */
export function drawOverview(ctx: Context2D, grid: IsoGrid, view: View, north: string): void {
  const { width, height } = grid.world;
  const fill = (cells: number[], colour: string, extent = 1, rim = 0): void =>
    fillPolygons(
      ctx,
      cells.map((cell) => grid.squareOn(grid.tileOf(cell), 0, extent)),
      colour,
      rim,
      "#fff",
    );
  const cells = allCells(view.size);
  ctx.fillStyle = SKY;
  ctx.fillRect(0, 0, width, height);
  drawText(
    ctx,
    `${north}↗`,
    { x: width * 0.85, y: grid.bounds.top + width / 13 },
    width / 10,
    PALETTE.ink,
  );
  for (const [terrain, colour] of Object.entries(TERRAINS))
    fill(
      cells.filter((cell) => view.terrain[cell] === terrain),
      colour,
      1.05,
    );
  for (const seat of view.realms.keys())
    fill(
      cells.filter((cell) => ownerOf(view, cell) === seat),
      `${teamOf(seat).bright}99`,
    );
  for (const [cell, { owner }] of entries(view.castles))
    fill([cell], owner === null ? PALETTE.straw : teamOf(owner).dark, 1, 14);
  for (const [cell, { owner }] of entries(view.units))
    fill([cell], owner === null ? PALETTE.ink : teamOf(owner).dark, 0.75);
}
