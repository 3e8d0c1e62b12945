// Draws one frame of the map.

import { clamp } from "../../../../sdk/board/animation/tween.ts";
import { drawTags } from "../../../../sdk/board/side-view/figures/tags.ts";
import { drawWater, Scenery } from "../../../../sdk/board/side-view/landscape/scenery.ts";
import { sightOf } from "../../../../sdk/board/side-view/sight.ts";
import type { Context2D } from "../../../../sdk/board/viewport/canvas.ts";
import { STEP_MS, WORLD } from "../../rules/figures.ts";
import type { Level } from "../../rules/types.ts";
import type { Frame } from "../animation/frame.ts";
import { drawBlasts, drawHappening, hatOf, type Scale, shakeIn } from "./happenings.ts";
import { drawItems, drawShells, drawWorms } from "./pieces.ts";

/** From far away, worms are drawn up to this many times their size, so that their faces can be seen. */
const MOST_MAGNIFIED = 1.3;

export function sceneryOf({ landscape, edges, width }: Level): Scenery {
  const roof = landscape === "cavern" ? WORLD.roof : undefined;
  return new Scenery({ theme: landscape, edges, cellSize: 1, width, water: WORLD.water, roof });
}

/** Returns the scale, for whatever is drawn on top. */
export function drawMap(ctx: Context2D, level: Level, scenery: Scenery, frame: Frame): Scale {
  const shake = shakeIn(frame);
  const { pixel } = sightOf(ctx);
  ctx.translate(shake.x * pixel, shake.y * pixel);
  const sight = sightOf(ctx);
  const scale = { pixel, magnify: clamp(1.15 * pixel, 1, MOST_MAGNIFIED) };

  scenery.drawLand(ctx, sight, frame.changes);
  drawItems(ctx, frame);
  drawBlasts(ctx, level, frame);
  drawWorms(ctx, frame, scale.magnify);
  drawShells(ctx, frame, scale.magnify);
  drawWater(ctx, sight, frame.water, frame.clock * STEP_MS);
  const tags = Object.values(frame.worms).map((worm) => ({
    ...worm,
    ...hatOf(worm, scale),
    isActive: worm.id === frame.active,
  }));
  drawTags(ctx, sight, tags);
  for (const happening of frame.happenings) drawHappening(ctx, level, happening, scale);
  return scale;
}
