// Sea, land, borders and fog.

import { drawDisc, INK, speckle } from "../../../../sdk/board/drawing/paint.ts";
import {
  DEEP,
  drawTexture,
  fillCells,
  MEADOW,
  SAND,
  SHALLOWS,
} from "../../../../sdk/board/drawing/terrain.ts";
import { colourOf } from "../../../../sdk/board/players.tsx";
import type { Pen } from "../../../../sdk/board/stage/canvas.ts";
import { centreOf } from "../../../../sdk/board/stage/cells.ts";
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

export function drawGround(pen: Pen, view: View, cells: number[]): void {
  const { size, terrain } = view;
  const land = cells.filter((cell) => terrain[cell] === LAND || terrain[cell] === MOUNTAIN);
  const coast = land.filter((cell) =>
    [-size - 1, -size, -size + 1, -1, 1, size - 1, size, size + 1].some(
      (step) => terrain[cell + step] === OCEAN,
    ),
  );
  pen.fillStyle = DEEP;
  pen.fillRect(0, 0, size, size);
  fillCells(pen, size, coast, SHALLOWS, 0.2);
  fillCells(pen, size, coast, SAND, 0.1);
  fillCells(pen, size, land, MEADOW, 0.015);

  for (const cell of cells) {
    if (terrain[cell] === FOG) continue;
    const [x, y] = [column(size, cell), row(size, cell)];
    pen.fillStyle = "#ffffff1c";
    if ((x + y) % 2 === 0) pen.fillRect(x, y, 1, 1);
    drawTexture(pen, size, cell, terrain[cell] === OCEAN);
  }
}

export function drawBorders(pen: Pen, view: View, cells: number[]): void {
  const { size } = view;
  const width = 0.06;
  for (const cell of cells) {
    const owner = ownerOf(view, cell);
    if (owner === null) continue;
    const [x, y] = [column(size, cell), row(size, cell)];
    pen.fillStyle = `${colourOf(owner)}1f`;
    pen.fillRect(x, y, 1, 1);
    pen.fillStyle = colourOf(owner);
    for (const [dx, dy] of SIDES) {
      const next = cellAt(size, x + dx, y + dy);
      if (next !== null && (ownerOf(view, next) === owner || view.terrain[next] === FOG)) continue;
      pen.fillRect(
        x + (dx > 0 ? 1 - width : 0),
        y + (dy > 0 ? 1 - width : 0),
        dx ? width : 1,
        dy ? width : 1,
      );
    }
  }
}

function drawFog(pen: Pen, view: View, cells: number[]): void {
  const { size, terrain } = view;
  const hidden = cells.filter((cell) => terrain[cell] === FOG);
  const rim = hidden.filter((cell) => (terrain[cell + size] ?? FOG) !== FOG);
  fillCells(pen, size, rim, "#1d243330", 0.05, 0.08);
  fillCells(pen, size, hidden, CLOUD, 0.05);
  for (const cell of hidden) {
    if (speckle(cell, 2) < 0.55) continue;
    const { x, y } = centreOf(size, cell);
    const [cx, cy] = [x + (speckle(cell, 3) - 0.5) * 0.2, y + (speckle(cell, 4) - 0.5) * 0.4];
    drawDisc(pen, cx - 0.2, cy + 0.05, 0.14, "#f2f5fb");
    drawDisc(pen, cx, cy - 0.02, 0.21, "#f2f5fb");
    drawDisc(pen, cx + 0.21, cy + 0.06, 0.13, "#f2f5fb");
  }
}

export function drawMap(pen: Pen, view: View, cells: number[]): void {
  pen.save();
  pen.beginPath();
  pen.rect(0, 0, view.size, view.size);
  pen.clip();
  drawGround(pen, view, cells);
  drawBorders(pen, view, cells);
  drawFog(pen, view, cells);
  pen.restore();
}

export function drawOverview(pen: Pen, view: View): void {
  const { size } = view;
  const colours: Record<string, string> = {
    [LAND]: MEADOW,
    [MOUNTAIN]: "#8d8f86",
    [OCEAN]: DEEP,
    [FOG]: "#7d8aa5",
  };
  for (const cell of allCells(size)) {
    const owner = ownerOf(view, cell);
    for (const colour of [
      colours[view.terrain.charAt(cell)],
      owner !== null && `${colourOf(owner)}80`,
    ]) {
      if (!colour) continue;
      pen.fillStyle = colour;
      pen.fillRect(column(size, cell), row(size, cell), 1.03, 1.03);
    }
  }
  for (const [cell, { owner }] of entries(view.castles)) {
    pen.fillStyle = owner === null ? "#fff" : colourOf(owner);
    pen.fillRect(column(size, cell), row(size, cell), 1, 1);
  }
  for (const [cell, { owner }] of entries(view.units)) {
    const { x, y } = centreOf(size, cell);
    drawDisc(pen, x, y, 0.4, owner === null ? INK : colourOf(owner), "#fff");
  }
}
