// Meadows, lakes and fog, on the stage and on the minimap.

import { drawDisc, mix, speckle } from "../../../../sdk/board/drawing/paint.ts";
import {
  DEEP,
  drawTexture,
  fillCells,
  MEADOW,
  SAND,
  SHALLOWS,
} from "../../../../sdk/board/drawing/terrain.ts";
import type { Pen } from "../../../../sdk/board/stage/canvas.ts";
import { centreOf } from "../../../../sdk/board/stage/cells.ts";
import { offscreen } from "../../../../sdk/board/stage/offscreen.ts";
import { allCells, column, entries, row } from "../../../../sdk/game/grid.ts";
import { walks } from "../../rules/economy/tree.ts";
import { GRASS, WATER } from "../../rules/figures.ts";
import { sightOf } from "../../rules/map/sight.ts";
import type { Level, View } from "../../rules/types.ts";
import { kindOf } from "../../rules/units.ts";
import { resourceLook, sideColour } from "../art.ts";

/** Below this many pixels a cell, tufts and ripples would only cost frames. */
const DETAILED = 24;

/** A picture with a pixel for each cell. */
function cellPicture(size: number, paint: (pen: Pen) => void): HTMLCanvasElement {
  const [canvas, pen] = offscreen(size, size);
  if (pen) paint(pen);
  return canvas;
}

function dot(pen: Pen, size: number, cell: number, colour: string, grow = 0): void {
  pen.fillStyle = colour;
  pen.fillRect(column(size, cell) - grow, row(size, cell) - grow, 1 + 2 * grow, 1 + 2 * grow);
}

/** Stretched over the map, its pixels blur into a soft edge. */
export function fogOf(level: Level, view: View): HTMLCanvasElement | null {
  if (view.omniscient) return null;
  const { size } = level;
  const seen = sightOf(level, Object.values(view.units), view.me?.seat ?? null);
  return cellPicture(size, (pen) => {
    for (const cell of allCells(size)) if (!seen[cell]) dot(pen, size, cell, "#16203a9c");
  });
}

export function drawGround(
  pen: Pen,
  { size, terrain: ground }: Level,
  cells: number[],
  zoom: number,
): void {
  pen.fillStyle = MEADOW;
  pen.fillRect(0, 0, size, size);
  const lake = cells.filter((cell) => ground[cell] === WATER);
  fillCells(pen, size, lake, SAND, 0.24);
  fillCells(pen, size, lake, SHALLOWS, 0.12);
  fillCells(pen, size, lake, DEEP, 0.02);
  if (zoom < DETAILED) return;
  for (const cell of cells) {
    const chance = speckle(cell, 2);
    const wet = ground[cell] === WATER;
    if (chance < 0.06 && !wet) {
      const { x, y } = centreOf(size, cell);
      drawDisc(pen, x - 0.1, y, 0.05, "#fff");
      drawDisc(pen, x + 0.1, y + 0.12, 0.04, "#ffe36e");
    } else if (chance < 0.4) drawTexture(pen, size, cell, wet);
  }
}

/** A peak, lit from the left. Neighbours overlap into a ridge. */
export function drawPeak(pen: Pen, size: number, cell: number): void {
  const { x, y } = centreOf(size, cell);
  const [peak, top] = [x + (speckle(cell) - 0.5) * 0.3, y - 0.55 - speckle(cell, 1) * 0.4];
  const face = (colour: string, left: number, right: number, share: number): void => {
    const foot = mix(top, y + 0.5, share);
    pen.fillStyle = colour;
    pen.beginPath();
    pen.moveTo(peak, top);
    pen.lineTo(mix(peak, x + left, share), foot);
    pen.lineTo(mix(peak, x + right, share), foot);
    pen.fill();
  };
  face("#a08d78", -0.75, 0.75, 1);
  face("#fff", -0.75, 0.75, 0.25);
  face("#2b1d1440", 0.15, 0.75, 1);
}

export function overviewOf(
  level: Level,
  view: View,
  fog: HTMLCanvasElement | null,
): HTMLCanvasElement {
  const { size, terrain: ground, economy } = level;
  return cellPicture(size, (pen) => {
    pen.fillStyle = MEADOW;
    pen.fillRect(0, 0, size, size);
    for (const cell of allCells(size)) {
      if (ground[cell] !== GRASS) dot(pen, size, cell, ground[cell] === WATER ? DEEP : "#7d7468");
    }
    for (const [cell, resource] of entries(level.deposits)) {
      if (view.deposits[cell] !== 0) dot(pen, size, cell, resourceLook(economy, resource).colour);
    }
    if (fog) pen.drawImage(fog, 0, 0);
    for (const [seat, home] of level.homes.entries())
      if (view.fell[seat] === null) dot(pen, size, home, sideColour(seat), 1);
    for (const unit of Object.values({ ...view.landmarks, ...view.units }))
      dot(pen, size, unit.at, sideColour(unit.owner), walks(kindOf(level, unit)) ? 0 : 0.5);
  });
}
