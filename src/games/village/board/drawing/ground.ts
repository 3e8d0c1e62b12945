// Draws grass, lakes and fog, both in the viewport and on the minimap.

import { lerp } from "../../../../sdk/board/animation/tween.ts";
import { drawDisc } from "../../../../sdk/board/drawing/paint.ts";
import {
  DEEP_WATER,
  drawTexture,
  fillCells,
  GRASS_GREEN,
  SAND,
  SHALLOW_WATER,
} from "../../../../sdk/board/drawing/terrain.ts";
import { noiseAt } from "../../../../sdk/board/solids/vector.ts";
import type { Context2D } from "../../../../sdk/board/viewport/canvas.ts";
import { centreOf } from "../../../../sdk/board/viewport/cells.ts";
import { offscreen } from "../../../../sdk/board/viewport/offscreen.ts";
import { allCells, column, entries, row } from "../../../../sdk/game/grid.ts";
import { walks } from "../../rules/economy/tree.ts";
import { GRASS, WATER } from "../../rules/figures.ts";
import { sightOf } from "../../rules/map/sight.ts";
import type { Level, View } from "../../rules/types.ts";
import { kindOf } from "../../rules/units.ts";
import { resourceAppearance, sideColour } from "../art.ts";

/**
 * Below this many pixels per cell, grass tufts and ripples are too small to be worth their drawing
 * time.
 */
const TEXTURE_ZOOM = 24;

/** Makes a picture with one pixel for each cell. */
function cellPicture(size: number, paint: (ctx: Context2D) => void): HTMLCanvasElement {
  const [canvas, ctx] = offscreen(size, size);
  if (ctx) paint(ctx);
  return canvas;
}

function dot(ctx: Context2D, size: number, cell: number, colour: string, grow = 0): void {
  ctx.fillStyle = colour;
  ctx.fillRect(column(size, cell) - grow, row(size, cell) - grow, 1 + 2 * grow, 1 + 2 * grow);
}

/**
 * Returns the fog as a small picture. When it is stretched over the map, its pixels blur into a
 * soft edge.
 */
export function fogOf(level: Level, view: View): HTMLCanvasElement | null {
  if (view.omniscient) return null;
  const { size } = level;
  const seen = sightOf(level, Object.values(view.units), view.me?.seat ?? null);
  return cellPicture(size, (ctx) => {
    for (const cell of allCells(size)) if (!seen[cell]) dot(ctx, size, cell, "#16203a9c");
  });
}

export function drawGround(
  ctx: Context2D,
  { size, terrain: ground }: Level,
  cells: number[],
  zoom: number,
): void {
  ctx.fillStyle = GRASS_GREEN;
  ctx.fillRect(0, 0, size, size);
  const lake = cells.filter((cell) => ground[cell] === WATER);
  fillCells(ctx, size, lake, SAND, 0.24);
  fillCells(ctx, size, lake, SHALLOW_WATER, 0.12);
  fillCells(ctx, size, lake, DEEP_WATER, 0.02);
  if (zoom < TEXTURE_ZOOM) return;
  for (const cell of cells) {
    const chance = noiseAt(cell, 2);
    const isWater = ground[cell] === WATER;
    if (chance < 0.06 && !isWater) {
      const { x, y } = centreOf(size, cell);
      drawDisc(ctx, x - 0.1, y, 0.05, "#fff");
      drawDisc(ctx, x + 0.1, y + 0.12, 0.04, "#ffe36e");
    } else if (chance < 0.4) drawTexture(ctx, size, cell, isWater);
  }
}

/** Draws a mountain peak that is lit from the left. Neighbouring peaks overlap and form a ridge. */
export function drawPeak(ctx: Context2D, size: number, cell: number): void {
  const { x, y } = centreOf(size, cell);
  const [peak, top] = [x + (noiseAt(cell) - 0.5) * 0.3, y - 0.55 - noiseAt(cell, 1) * 0.4];
  const face = (colour: string, left: number, right: number, fraction: number): void => {
    const foot = lerp(top, y + 0.5, fraction);
    ctx.fillStyle = colour;
    ctx.beginPath();
    ctx.moveTo(peak, top);
    ctx.lineTo(lerp(peak, x + left, fraction), foot);
    ctx.lineTo(lerp(peak, x + right, fraction), foot);
    ctx.fill();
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
  return cellPicture(size, (ctx) => {
    ctx.fillStyle = GRASS_GREEN;
    ctx.fillRect(0, 0, size, size);
    for (const cell of allCells(size)) {
      if (ground[cell] !== GRASS)
        dot(ctx, size, cell, ground[cell] === WATER ? DEEP_WATER : "#7d7468");
    }
    for (const [cell, resource] of entries(level.deposits)) {
      if (view.deposits[cell] !== 0)
        dot(ctx, size, cell, resourceAppearance(economy, resource).colour);
    }
    if (fog) ctx.drawImage(fog, 0, 0);
    for (const [seat, home] of level.homes.entries())
      if (view.fell[seat] === null) dot(ctx, size, home, sideColour(seat), 1);
    for (const unit of Object.values({ ...view.landmarks, ...view.units }))
      dot(ctx, size, unit.at, sideColour(unit.owner), walks(kindOf(level, unit)) ? 0 : 0.5);
  });
}
