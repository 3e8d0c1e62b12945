// Draws one frame of the map.

import { drawDisc } from "../../../../sdk/board/drawing/paint.ts";
import { colourOf } from "../../../../sdk/board/teams.ts";
import type { Camera } from "../../../../sdk/board/viewport/camera.ts";
import type { Context2D } from "../../../../sdk/board/viewport/canvas.ts";
import { distanceBetween } from "../../rules/physics/geometry.ts";
import type { Level, View, Worm } from "../../rules/types.ts";
import { THEMES } from "../art.ts";
import type { Forecast } from "../forecast.ts";
import type { Frame } from "../timeline.ts";
import type { Say } from "../types.ts";
import { drawEffect } from "./effects.ts";
import { drawLandscape, drawSurroundings, flipY, type Landscape } from "./landscape.ts";
import { drawForecast } from "./overlays.ts";
import { drawLooseObjects, drawTag, drawWorm } from "./pieces.ts";

/** The names of worms that are closer than this many pixels would overlap. */
const NAME_SPACING = 70;

export interface DrawOptions {
  landscape: Landscape;
  frame: Frame;
  /** A full health bar stands for this many HP. */
  fullHp: number;
  forecast: Forecast | null;
  crawling: boolean;
}

/**
 * Worms can heal beyond their starting HP. A full bar therefore stands for the highest current HP
 * or the mean starting HP, whichever is more.
 */
export function fullHpOf({ worms, history }: View, teamSize: number): number {
  const start = Math.max(...(history[1] ?? [1])) / teamSize;
  return Math.max(start, ...Object.values(worms).map(({ hp }) => hp));
}

function isMoving({ effects }: Frame, worm: Worm, type: "walked" | "hp"): boolean {
  return effects.some(({ event, fraction, fade }) => {
    if (event.type !== type || event.worm !== worm.id) return false;
    return event.type === "hp" ? event.change < 0 && fade < 0.5 : fraction < 1;
  });
}

export function drawFrame(
  ctx: Context2D,
  camera: Camera,
  drawOptions: DrawOptions,
  say: Say,
): void {
  const { landscape, frame, fullHp, forecast, crawling } = drawOptions;
  const { level } = landscape;
  const pixel = 1 / camera.zoom;
  const isActive = ({ id }: Worm): boolean => id === frame.active;
  const { left, top, right, bottom } = camera.visible;
  const isInSight = (worm: Worm): boolean => {
    const { x, y } = flipY(level, worm);
    const reach = 3 * worm.radius + NAME_SPACING * pixel;
    return x > left - reach && x < right + reach && y > top - reach && y < bottom + reach;
  };
  const worms = Object.values(frame.worms)
    .filter(isInSight)
    .sort((a, b) => +isActive(a) - +isActive(b));
  drawLandscape(ctx, landscape);
  drawLooseObjects(ctx, level, frame);
  for (const worm of worms) {
    const crawls = (crawling && isActive(worm)) || isMoving(frame, worm, "walked");
    drawWorm(ctx, level, worm, {
      armed: isActive(worm) && !crawls,
      hurt: isMoving(frame, worm, "hp"),
      wriggle: crawls ? Math.sin(14 * (worm.x + worm.y)) : 0,
    });
  }
  drawSurroundings(ctx, level, camera);
  for (const [index, worm] of worms.entries()) {
    const named = worms
      .slice(index + 1)
      .every((other) => distanceBetween(worm, other) > NAME_SPACING * pixel);
    drawTag(ctx, level, worm, { pixel, fullHp, named, active: isActive(worm) });
  }
  if (forecast) drawForecast(ctx, level, forecast, pixel, say);
  for (const effect of frame.effects) drawEffect(ctx, level, effect, pixel);
}

export function drawOverview(ctx: Context2D, { level, ground }: Landscape, view: View): void {
  const { width, height }: Level = level;
  ctx.fillStyle = THEMES[level.landscape].sky[0];
  ctx.fillRect(0, 0, width, height);
  ctx.drawImage(ground, 0, 0, width, height);
  for (const worm of Object.values(view.worms)) {
    const { x, y } = flipY(level, worm);
    drawDisc(ctx, x, y, width / 40, colourOf(worm.seat), "#fff");
  }
}
