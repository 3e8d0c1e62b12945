// Draws one frame of the map.

import { drawTags, type Pointer } from "../../../../sdk/board/side-view/figures/tags.ts";
import { Scenery } from "../../../../sdk/board/side-view/landscape/scenery.ts";
import { drawWater } from "../../../../sdk/board/side-view/landscape/water.ts";
import { sightOf } from "../../../../sdk/board/side-view/sight.ts";
import type { Context2D } from "../../../../sdk/board/viewport/canvas.ts";
import { clamp } from "../../../../sdk/game/math.ts";
import { STEP_MS, WORLD } from "../../rules/figures.ts";
import type { Item, Level } from "../../rules/types.ts";
import type { Frame } from "../animation/frame.ts";
import { HEALTH } from "../pictures.ts";
import { drawBlasts, drawHappening, hatOf, type Scale, shakeIn } from "./happenings.ts";
import { drawItem, drawShells, drawWorms } from "./pieces.ts";

/** From far away, worms are drawn up to this many times their size, so that their faces can be seen. Any larger, and shots would pass through their heads. */
const MOST_MAGNIFIED = 1.12;

/** No picture of an item reaches further than this to its side. */
const ITEM_REACH = 30;

export function sceneryOf({ landscape, edges, width }: Level): Scenery {
  const roof = landscape === "cavern" ? WORLD.roof : undefined;
  return new Scenery({ theme: landscape, edges, cellSize: 1, width, water: WORLD.water, roof });
}

interface Viewer {
  /** The active worm has no tag in the way of its aim. */
  isAiming?: boolean;
  /** The worms of these seats have a heart above their tags. */
  allies?: number[];
}

/** Returns the scale, for whatever is drawn on top, and the tags that point off the screen. */
export function drawMap(
  ctx: Context2D,
  level: Level,
  scenery: Scenery,
  frame: Frame,
  { isAiming = false, allies = [] }: Viewer = {},
): { scale: Scale; pointers: Pointer[] } {
  const shake = shakeIn(frame);
  const { pixel } = sightOf(ctx);
  ctx.translate(shake.x * pixel, shake.y * pixel);
  const sight = sightOf(ctx);
  const scale = { pixel, magnify: clamp(1.15 * pixel, 1, MOST_MAGNIFIED) };

  scenery.drawLand(ctx, sight, frame.changes);
  const items = Object.values(frame.items).filter(
    ({ x }) => x > sight.left - ITEM_REACH && x < sight.right + ITEM_REACH,
  );
  const isBulky = ({ kind }: Item): boolean => kind === "barrel" || kind === "crate";
  for (const item of items) if (isBulky(item)) drawItem(ctx, frame, item);
  drawBlasts(ctx, level, frame);
  drawWorms(ctx, sight, frame, scale.magnify);
  for (const item of items) if (!isBulky(item)) drawItem(ctx, frame, item);
  drawShells(ctx, frame, scale.magnify);
  drawWater(ctx, sight, frame.water, frame.clock * STEP_MS);
  const tags = Object.values(frame.worms).map((worm) => ({
    ...worm,
    ...hatOf(worm, scale),
    isActive: worm.id === frame.active,
    badge: allies.includes(worm.seat) ? HEALTH : undefined,
  }));
  const pointers = drawTags(ctx, sight, isAiming ? tags.filter(({ isActive }) => !isActive) : tags);
  for (const happening of frame.happenings) drawHappening(ctx, level, happening, scale);
  return { scale, pointers };
}
