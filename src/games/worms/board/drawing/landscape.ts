// The rules measure in metres, with y pointing up. The camera has metres too, but with y pointing
// down, and the drawing is done in the units of sdk/board/side-view.
import { Scenery } from "../../../../sdk/board/side-view/landscape/scenery.ts";
import { THEMES } from "../../../../sdk/board/side-view/landscape/themes.ts";
import { drawWater } from "../../../../sdk/board/side-view/landscape/water.ts";
import type { Sight } from "../../../../sdk/board/side-view/sight.ts";
import type { Context2D } from "../../../../sdk/board/viewport/canvas.ts";
import type { Level, Point } from "../../rules/types.ts";

/** A metre has `usual` units, unless the level's longer side would then have more than `longestSide`. */
const UNITS = { usual: 34, longestSide: 4000 };
/** The water's surface is this many units above the bottom edge. */
const WATER_DEPTH = 10;

export function unitsPerMetre({ width, height }: Level): number {
  return Math.min(UNITS.usual, UNITS.longestSide / Math.max(width, height));
}

/** Converts a point of the rules into one of the camera, and back. */
export function flipY({ height }: Level, { x, y }: Point): Point {
  return { x, y: height - y };
}

/** Converts a point of the rules into one of the drawing. */
export function drawn(level: Level, { x, y }: Point): Point {
  const units = unitsPerMetre(level);
  return { x: x * units, y: (level.height - y) * units };
}

export function sceneryOf(level: Level): Scenery {
  const units = unitsPerMetre(level);
  return new Scenery({
    theme: level.landscape,
    edges: level.edges,
    cellSize: level.cellSize * units,
    width: level.width * units,
    water: level.height * units - WATER_DEPTH,
  });
}

/** Draws what lies outside the world, which is solid rock around a cavern and otherwise the sea. */
export function drawSurroundings(ctx: Context2D, { terrain }: Scenery, sight: Sight): void {
  const { theme, width, water } = terrain;
  if (theme !== "cavern") {
    drawWater(ctx, sight, water);
    return;
  }
  const { left, top, right, bottom } = sight;
  ctx.beginPath();
  ctx.rect(left, top, right - left, bottom - top);
  ctx.roundRect(3, 40, width - 6, water - 34, 30);
  ctx.fillStyle = THEMES.cavern.strata[3];
  ctx.fill("evenodd");
}
