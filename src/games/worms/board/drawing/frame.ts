// Draws one frame of the map.
import { drawTags } from "../../../../sdk/board/side-view/figures/tags.ts";
import type { Scenery } from "../../../../sdk/board/side-view/landscape/scenery.ts";
import { isInSight, sightOf } from "../../../../sdk/board/side-view/sight.ts";
import type { Context2D } from "../../../../sdk/board/viewport/canvas.ts";
import type { Level, Worm } from "../../rules/types.ts";
import { ART } from "../art.ts";
import type { Forecast } from "../forecast.ts";
import type { Frame } from "../timeline.ts";
import type { Say } from "../types.ts";
import { drawEffect } from "./effects.ts";
import { drawn, drawSurroundings, unitsPerMetre } from "./landscape.ts";
import { drawForecast } from "./overlays.ts";
import { drawLooseObjects, drawWormOf, hatOf } from "./pieces.ts";

export interface DrawOptions {
  level: Level;
  scenery: Scenery;
  frame: Frame;
  forecast: Forecast | null;
  crawling: boolean;
  /** These are the viewer's programs, by worm. */
  programs: Record<number, string>;
}

function isMoving({ effects }: Frame, worm: Worm, type: "walked" | "hp"): boolean {
  return effects.some(({ event, fraction, fade }) => {
    if (event.type !== type || event.worm !== worm.id) return false;
    return event.type === "hp" ? event.change < 0 && fade < 0.5 : fraction < 1;
  });
}

/** `ctx` is set to the camera's metres. */
export function drawFrame(ctx: Context2D, drawOptions: DrawOptions, say: Say): void {
  const { level, scenery, frame, forecast, crawling, programs } = drawOptions;
  const units = unitsPerMetre(level);
  ctx.scale(1 / units, 1 / units);
  const sight = sightOf(ctx);
  const isActive = ({ id }: Worm): boolean => id === frame.active;
  const worms = Object.values(frame.worms).sort((a, b) => +isActive(a) - +isActive(b));
  const active = frame.worms[frame.active ?? -1];
  const watched = frame.effects.find(({ event }) => event.type === "fired")?.place ?? active;

  scenery.drawLand(ctx, sight);
  drawLooseObjects(ctx, level, frame);
  for (const worm of worms) {
    if (!isInSight(sight, drawn(level, worm), 4 * worm.radius * units)) continue;
    const crawls = (crawling && isActive(worm)) || isMoving(frame, worm, "walked");
    const calm = active && active.seat !== worm.seat ? "worried" : "keen";
    drawWormOf(ctx, level, worm, {
      isArmed: isActive(worm) && !crawls,
      mood: isMoving(frame, worm, "hp") ? "shocked" : calm,
      looksAt: watched && watched !== worm ? drawn(level, watched) : undefined,
      stretch: crawls ? 0.13 * Math.sin(14 * (worm.x + worm.y)) : 0,
    });
  }
  drawSurroundings(ctx, scenery, sight);
  const tags = worms.map((worm) => ({
    ...worm,
    ...hatOf(level, worm),
    isActive: isActive(worm),
    badge: worm.id in programs ? ART.robot : undefined,
  }));
  drawTags(ctx, sight, tags);
  if (forecast) drawForecast(ctx, level, forecast, sight.pixel, say);
  for (const effect of frame.effects) drawEffect(ctx, level, effect, sight.pixel);
}
