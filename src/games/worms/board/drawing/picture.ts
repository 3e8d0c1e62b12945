// One frame of the stage.

import { drawDisc } from "../../../../sdk/board/drawing/paint.ts";
import { colourOf } from "../../../../sdk/board/players.tsx";
import type { Camera } from "../../../../sdk/board/stage/camera.ts";
import type { Pen } from "../../../../sdk/board/stage/canvas.ts";
import { distanceBetween } from "../../rules/physics/geometry.ts";
import type { Level, View, Worm } from "../../rules/types.ts";
import { LOOKS } from "../art.ts";
import type { Forecast } from "../forecast.ts";
import type { Moment } from "../timeline.ts";
import type { Say } from "../types.ts";
import { drawCue } from "./cues.ts";
import { drawBeyond, drawLandscape, flipped, type Landscape } from "./landscape.ts";
import { drawForecast } from "./marks.ts";
import { drawLying, drawTag, drawWorm } from "./pieces.ts";

/** In pixels: worms nearer than this would write their names over each other. */
const NAME_ROOM = 70;

export interface Picture {
  landscape: Landscape;
  moment: Moment;
  /** What a full bar stands for. */
  fullHp: number;
  forecast: Forecast | null;
  crawling: boolean;
}

/** Worms heal past any start, so a full bar is the most that one has, or the mean at the start. */
export function fullHpOf({ worms, history }: View, teamSize: number): number {
  const start = Math.max(...(history[1] ?? [1])) / teamSize;
  return Math.max(start, ...Object.values(worms).map(({ hp }) => hp));
}

function isMoving({ cues }: Moment, worm: Worm, type: "walked" | "hp"): boolean {
  return cues.some(({ event, share, glow }) => {
    if (event.type !== type || event.worm !== worm.id) return false;
    return event.type === "hp" ? event.change < 0 && glow < 0.5 : share < 1;
  });
}

export function drawPicture(pen: Pen, camera: Camera, picture: Picture, say: Say): void {
  const { landscape, moment, fullHp, forecast, crawling } = picture;
  const { level } = landscape;
  const pixel = 1 / camera.zoom;
  const isActive = ({ id }: Worm): boolean => id === moment.active;
  const worms = Object.values(moment.worms).sort((a, b) => +isActive(a) - +isActive(b));
  drawLandscape(pen, landscape, camera);
  drawLying(pen, level, moment);
  for (const worm of worms) {
    const crawls = (crawling && isActive(worm)) || isMoving(moment, worm, "walked");
    drawWorm(pen, level, worm, {
      armed: isActive(worm) && !crawls,
      hurt: isMoving(moment, worm, "hp"),
      wriggle: crawls ? Math.sin(14 * (worm.x + worm.y)) : 0,
    });
  }
  drawBeyond(pen, level, camera);
  for (const [index, worm] of worms.entries()) {
    const named = worms
      .slice(index + 1)
      .every((other) => distanceBetween(worm, other) > NAME_ROOM * pixel);
    drawTag(pen, level, worm, { pixel, fullHp, named, active: isActive(worm) });
  }
  if (forecast) drawForecast(pen, level, forecast, pixel, say);
  for (const cue of moment.cues) drawCue(pen, level, cue, pixel);
}

export function drawOverview(pen: Pen, { level, ground }: Landscape, view: View): void {
  const { width, height }: Level = level;
  pen.fillStyle = LOOKS[level.landscape].sky[0];
  pen.fillRect(0, 0, width, height);
  pen.drawImage(ground, 0, 0, width, height);
  for (const worm of Object.values(view.worms)) {
    const { x, y } = flipped(level, worm);
    drawDisc(pen, x, y, width / 40, colourOf(worm.seat), "#fff");
  }
}
