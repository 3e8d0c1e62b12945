// Draws the effects of events, such as trails, explosions, numbers and the wizard.

import {
  drawBurst,
  drawDisc,
  drawFloatingText,
  GOLD,
  GREEN,
  RED,
} from "../../../../sdk/board/drawing/paint.ts";
import { drawPicture } from "../../../../sdk/board/drawing/pictures.ts";
import type { Context2D } from "../../../../sdk/board/viewport/canvas.ts";
import { pointAt } from "../../rules/physics/ballistics.ts";
import type { Event, Level } from "../../rules/types.ts";
import { ART } from "../art.ts";
import type { Effect } from "../timeline.ts";
import { flipY } from "./landscape.ts";
import { drawShot } from "./pieces.ts";

const PUFFS = 22;

function drawFiring(
  ctx: Context2D,
  level: Level,
  { flight, projectile: { weapon } }: Extract<Event, { type: "fired" }>,
  { fraction, fade, place }: Effect,
): void {
  const heavy = weapon === "bazooka";
  const { x, y } = flipY(level, place);
  for (let puff = 0; puff < PUFFS * fraction; puff++) {
    const spot = flipY(level, pointAt(level.figures, flight, (flight.seconds * puff) / PUFFS));
    const age = fraction - puff / PUFFS;
    ctx.globalAlpha = 0.8 * (1 - fade) * (1 - 0.7 * age);
    drawDisc(ctx, spot.x, spot.y, heavy ? 0.05 + 0.1 * age : 0.03, heavy ? "#fff" : GOLD);
  }
  ctx.globalAlpha = Math.min(1, 2 * (1 - fade));
  if (fraction < 1)
    drawShot(
      ctx,
      weapon,
      { x, y },
      Math.atan2(flight.vy - level.figures.gravity * flight.seconds * fraction, flight.vx),
    );
  else {
    drawPicture(ctx, ART.blast, x, y, (heavy ? 1.5 : 0.6) * Math.sqrt(Math.min(1, 0.1 + 4 * fade)));
    drawBurst(ctx, x, y, heavy ? 1.2 : 0.5, fade, GOLD);
  }
  ctx.globalAlpha = 1;
}

/** `pixel` is the size of a screen pixel in metres. */
export function drawEffect(ctx: Context2D, level: Level, effect: Effect, pixel: number): void {
  const { event, fraction, fade } = effect;
  const { x, y } = flipY(level, effect.place);
  const float = (text: string, size: number, colour: string, aside = 0): void =>
    drawFloatingText(ctx, text, x + aside * pixel, y - 62 * pixel, size * pixel, fade, colour);
  if (event.type === "fired") drawFiring(ctx, level, event, effect);
  if (event.type === "turn") float(`+${level.figures.heal}`, 15, GREEN, 42);
  if (event.type === "hp") {
    const gained = event.change > 0;
    float(`${gained ? "+" : "−"}${Math.abs(event.change)}`, 26, gained ? GREEN : RED);
  }
  if (event.type === "ate")
    drawBurst(ctx, x, y, 0.8, (fraction + fade) / 2, event.poisoned ? "#b36bff" : GREEN);
  if (event.type === "fell" && fraction === 1) drawBurst(ctx, x, y + 0.25, 0.5, fade, "#ffffffcc");
  if (event.type === "died") {
    const gone = (fraction + fade) / 2;
    drawBurst(ctx, x, y, 1.1, gone, event.cause === "outside" ? "#bfe6ff" : RED);
    ctx.globalAlpha = Math.min(1, 2 * (1 - gone));
    drawPicture(ctx, ART.ghost, x + 0.12 * Math.sin(9 * gone), y - 1.8 * gone, 0.9);
  }
  if (event.type === "spell") {
    ctx.globalAlpha = 1 - fade;
    for (const end of event.between) {
      const spot = flipY(level, end);
      drawBurst(ctx, spot.x, spot.y, 0.8, (3 * fraction) % 1, "#d9a8ff");
      drawPicture(ctx, ART.sparkles, spot.x, spot.y - 0.2, 0.7);
    }
    drawPicture(ctx, ART.wizard, x, y - 1.3 - Math.sin(Math.PI * fraction), 1.3);
  }
  ctx.globalAlpha = 1;
}
