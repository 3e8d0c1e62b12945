// Draws the sea, the land, borders and fog.

import { DARK, drawDisc, noise } from "../../../../sdk/board/drawing/paint.ts";
import {
  DEEP_WATER,
  drawTexture,
  fillCells,
  GRASS_GREEN,
  SAND,
  SHALLOW_WATER,
} from "../../../../sdk/board/drawing/terrain.ts";
import { colourOf } from "../../../../sdk/board/players.tsx";
import type { Context2D } from "../../../../sdk/board/viewport/canvas.ts";
import { centreOf } from "../../../../sdk/board/viewport/cells.ts";
import { allCells, cellAt, column, entries, row } from "../../../../sdk/game/grid.ts";
import { FOG, LAND, MOUNTAIN, OCEAN } from "../../rules/figures.ts";
import { ownerOf } from "../../rules/map/territory.ts";
import type { View } from "../../rules/types.ts";

const CLOUD = "#dde4f0";
const SIDES = [
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
] as const;

export function drawGround(ctx: Context2D, view: View, cells: number[]): void {
  const { size, terrain } = view;
  const land = cells.filter((cell) => terrain[cell] === LAND || terrain[cell] === MOUNTAIN);
  const coast = land.filter((cell) =>
    [-size - 1, -size, -size + 1, -1, 1, size - 1, size, size + 1].some(
      (step) => terrain[cell + step] === OCEAN,
    ),
  );
  ctx.fillStyle = DEEP_WATER;
  ctx.fillRect(0, 0, size, size);
  fillCells(ctx, size, coast, SHALLOW_WATER, 0.2);
  fillCells(ctx, size, coast, SAND, 0.1);
  fillCells(ctx, size, land, GRASS_GREEN, 0.015);

  for (const cell of cells) {
    if (terrain[cell] === FOG) continue;
    const [x, y] = [column(size, cell), row(size, cell)];
    ctx.fillStyle = "#ffffff1c";
    if ((x + y) % 2 === 0) ctx.fillRect(x, y, 1, 1);
    drawTexture(ctx, size, cell, terrain[cell] === OCEAN);
  }
}

export function drawBorders(ctx: Context2D, view: View, cells: number[]): void {
  const { size } = view;
  const width = 0.06;
  for (const cell of cells) {
    const owner = ownerOf(view, cell);
    if (owner === null) continue;
    const [x, y] = [column(size, cell), row(size, cell)];
    ctx.fillStyle = `${colourOf(owner)}1f`;
    ctx.fillRect(x, y, 1, 1);
    ctx.fillStyle = colourOf(owner);
    for (const [dx, dy] of SIDES) {
      const next = cellAt(size, x + dx, y + dy);
      if (next !== null && (ownerOf(view, next) === owner || view.terrain[next] === FOG)) continue;
      ctx.fillRect(
        x + (dx > 0 ? 1 - width : 0),
        y + (dy > 0 ? 1 - width : 0),
        dx ? width : 1,
        dy ? width : 1,
      );
    }
  }
}

function drawFog(ctx: Context2D, view: View, cells: number[]): void {
  const { size, terrain } = view;
  const hidden = cells.filter((cell) => terrain[cell] === FOG);
  const rim = hidden.filter((cell) => (terrain[cell + size] ?? FOG) !== FOG);
  fillCells(ctx, size, rim, "#1d243330", 0.05, 0.08);
  fillCells(ctx, size, hidden, CLOUD, 0.05);
  for (const cell of hidden) {
    if (noise(cell, 2) < 0.55) continue;
    const { x, y } = centreOf(size, cell);
    const [cx, cy] = [x + (noise(cell, 3) - 0.5) * 0.2, y + (noise(cell, 4) - 0.5) * 0.4];
    drawDisc(ctx, cx - 0.2, cy + 0.05, 0.14, "#f2f5fb");
    drawDisc(ctx, cx, cy - 0.02, 0.21, "#f2f5fb");
    drawDisc(ctx, cx + 0.21, cy + 0.06, 0.13, "#f2f5fb");
  }
}

export function drawMap(ctx: Context2D, view: View, cells: number[]): void {
  ctx.save();
  ctx.beginPath();
  ctx.rect(0, 0, view.size, view.size);
  ctx.clip();
  drawGround(ctx, view, cells);
  drawBorders(ctx, view, cells);
  drawFog(ctx, view, cells);
  ctx.restore();
}

export function drawOverview(ctx: Context2D, view: View): void {
  const { size } = view;
  const colours: Record<string, string> = {
    [LAND]: GRASS_GREEN,
    [MOUNTAIN]: "#8d8f86",
    [OCEAN]: DEEP_WATER,
    [FOG]: "#7d8aa5",
  };
  for (const cell of allCells(size)) {
    const owner = ownerOf(view, cell);
    for (const colour of [
      colours[view.terrain.charAt(cell)],
      owner !== null && `${colourOf(owner)}80`,
    ]) {
      if (!colour) continue;
      ctx.fillStyle = colour;
      ctx.fillRect(column(size, cell), row(size, cell), 1.03, 1.03);
    }
  }
  for (const [cell, { owner }] of entries(view.castles)) {
    ctx.fillStyle = owner === null ? "#fff" : colourOf(owner);
    ctx.fillRect(column(size, cell), row(size, cell), 1, 1);
  }
  for (const [cell, { owner }] of entries(view.units)) {
    const { x, y } = centreOf(size, cell);
    drawDisc(ctx, x, y, 0.4, owner === null ? DARK : colourOf(owner), "#fff");
  }
}
