// Meadows, lakes and fog, on the stage and on the minimap.
import { allCells, column, entries, row } from "../../../games/common/grid.ts";
import { walks } from "../../../games/village/economy/tree.ts";
import { GRASS, WATER } from "../../../games/village/figures.ts";
import { kindOf } from "../../../games/village/holdings.ts";
import { sightOf } from "../../../games/village/sight.ts";
import type { Level, View } from "../../../games/village/types.ts";
import type { Pen } from "../kit/canvas.ts";
import { speckle } from "../kit/paint.ts";
import { resourceLook } from "./art.ts";
import { sideColour } from "./pieces.ts";

const MEADOW = "#8fcb5a";
const LAKE = "#4cb4e7";
const SHORES = [
  ["#f0dfa4", 0.28],
  ["#86d3f3", 0.14],
  [LAKE, 0.02],
] as const;
/** Below this many pixels a cell, tufts and ripples would only cost frames. */
const DETAILED = 24;

/** A picture with a pixel for each cell. */
function cellPicture(size: number, paint: (pen: Pen) => void): HTMLCanvasElement {
  const canvas = Object.assign(document.createElement("canvas"), { width: size, height: size });
  const pen = canvas.getContext("2d");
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
  { size, terrain }: Level,
  cells: number[],
  zoom: number,
): void {
  pen.fillStyle = MEADOW;
  pen.fillRect(0, 0, size, size);
  const lake = cells.filter((cell) => terrain[cell] === WATER);
  for (const [colour, grow] of SHORES) {
    pen.fillStyle = colour;
    for (const cell of lake) {
      const side = 1 + 2 * grow;
      pen.beginPath();
      pen.roundRect(column(size, cell) - grow, row(size, cell) - grow, side, side, grow * 2.4);
      pen.fill();
    }
  }
  if (zoom < DETAILED) return;
  for (const cell of cells) {
    const chance = speckle(cell);
    if (chance > 0.4) continue;
    const x = column(size, cell) + 0.2 + speckle(cell, 1) * 0.5;
    const y = row(size, cell) + 0.3 + speckle(cell, 2) * 0.4;
    if (terrain[cell] === WATER) {
      pen.fillStyle = "#ffffff70";
      pen.fillRect(x - 0.1, y, 0.3, 0.04);
    } else if (chance < 0.07) {
      pen.fillStyle = chance < 0.035 ? "#fff" : "#ffe36e";
      pen.fillRect(x, y, 0.08, 0.08);
      pen.fillRect(x + 0.16, y + 0.1, 0.06, 0.06);
    } else {
      pen.fillStyle = "#72b345";
      pen.fillRect(x, y - 0.04, 0.04, 0.14);
      pen.fillRect(x + 0.08, y, 0.04, 0.1);
    }
  }
}

export function overviewOf(
  level: Level,
  view: View,
  fog: HTMLCanvasElement | null,
): HTMLCanvasElement {
  const { size, terrain, economy } = level;
  return cellPicture(size, (pen) => {
    pen.fillStyle = MEADOW;
    pen.fillRect(0, 0, size, size);
    for (const cell of allCells(size)) {
      if (terrain[cell] !== GRASS) dot(pen, size, cell, terrain[cell] === WATER ? LAKE : "#7d7468");
    }
    for (const [cell, resource] of entries(level.deposits)) {
      if (view.deposits[cell] !== 0) dot(pen, size, cell, resourceLook(economy, resource).colour);
    }
    if (fog) pen.drawImage(fog, 0, 0);
    for (const unit of Object.values({ ...view.landmarks, ...view.units }))
      dot(pen, size, unit.at, sideColour(unit.owner), walks(kindOf(level, unit)) ? 0 : 0.5);
  });
}
