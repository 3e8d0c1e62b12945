// Draws the effects of events, such as trails, explosions, numbers and the wizard.
import { drawPlaced } from "../../../../sdk/board/drawing/layers.ts";
import {
  drawBlast,
  drawDot,
  drawHpChange,
  drawSparkle,
  drawSplash,
  LENGTHS,
} from "../../../../sdk/board/side-view/figures/effects.ts";
import { drawGhost } from "../../../../sdk/board/side-view/figures/worm.ts";
import { THEMES } from "../../../../sdk/board/side-view/landscape/themes.ts";
import type { Context2D } from "../../../../sdk/board/viewport/canvas.ts";
import { pointAt } from "../../rules/physics/ballistics.ts";
import type { Event, Level } from "../../rules/types.ts";
import { ART } from "../art.ts";
import type { Effect } from "../timeline.ts";
import { drawn } from "./landscape.ts";
import { drawShot, hatOf } from "./pieces.ts";

const PUFFS = 22;
const BLAST_RADII = { bazooka: 20, rifle: 7, burstWorm: 26 };
const USUAL_RADIUS = 0.3;

function drawFiring(
  ctx: Context2D,
  level: Level,
  { flight, projectile: { weapon } }: Extract<Event, { type: "fired" }>,
  { fraction, fade, place }: Effect,
): void {
  for (let puff = 0; puff < PUFFS * fraction; puff++) {
    const spot = drawn(level, pointAt(level.figures, flight, (flight.seconds * puff) / PUFFS));
    const age = fraction - puff / PUFFS;
    ctx.globalAlpha = 0.8 * (1 - fade) * (1 - 0.7 * age);
    drawDot(ctx, spot, weapon === "bazooka" ? 1.6 + 3.4 * age : 1.1, "#fff");
  }
  ctx.globalAlpha = 1;
  const climb = flight.vy - level.figures.gravity * flight.seconds * fraction;
  const point = drawn(level, place);
  if (fraction < 1) drawShot(ctx, weapon, point, Math.atan2(climb, flight.vx), true);
  else drawBlast(ctx, point, BLAST_RADII[weapon], fade * LENGTHS.blast, THEMES[level.landscape]);
}

/** `pixel` is the size of a screen pixel in the drawing. */
export function drawEffect(ctx: Context2D, level: Level, effect: Effect, pixel: number): void {
  const { event, fraction, fade } = effect;
  const place = drawn(level, effect.place);
  const done = (fraction + fade) / 2;
  const hat = hatOf(level, { ...effect.place, radius: USUAL_RADIUS });
  if (event.type === "fired") drawFiring(ctx, level, event, effect);
  if (event.type === "turn")
    drawHpChange(ctx, hat, level.figures.heal, done * LENGTHS.number, 0.8 * pixel);
  if (event.type === "hp") drawHpChange(ctx, hat, event.change, fade * LENGTHS.number, pixel);
  if (event.type === "ate")
    drawSparkle(ctx, place, done * LENGTHS.sparkle, event.poisoned ? "#b36bff" : "#7be07b");
  if (event.type === "died") {
    if (event.cause === "outside") drawSplash(ctx, place, done * LENGTHS.splash);
    if (event.cause === "burst")
      drawBlast(ctx, place, BLAST_RADII.burstWorm, done * LENGTHS.blast, THEMES[level.landscape]);
    drawGhost(ctx, place, done);
  }
  if (event.type === "spell") {
    ctx.globalAlpha = 1 - fade;
    for (const end of event.between)
      drawSparkle(ctx, drawn(level, end), ((3 * fraction) % 1) * LENGTHS.sparkle, "#d9a8ff");
    const above = { x: place.x, y: place.y - 44 - 34 * Math.sin(Math.PI * fraction) };
    drawPlaced(ctx, ART.wizardHat, above, 0.8, 0.25 * Math.sin(14 * fraction));
    ctx.globalAlpha = 1;
  }
}
