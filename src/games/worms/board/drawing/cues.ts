// What marks an event: trails, blasts, numbers and the wizard.

import {
  drawBurst,
  drawDisc,
  drawFloater,
  GOLD,
  GOOD,
  HARM,
} from "../../../../sdk/board/drawing/paint.ts";
import { drawSprite } from "../../../../sdk/board/drawing/sprites.ts";
import type { Pen } from "../../../../sdk/board/stage/canvas.ts";
import { pointAt } from "../../rules/physics/ballistics.ts";
import type { Event, Level } from "../../rules/types.ts";
import { ART } from "../art.ts";
import type { Cue } from "../timeline.ts";
import { flipped } from "./landscape.ts";
import { drawShot } from "./pieces.ts";

const PUFFS = 22;

function drawFiring(
  pen: Pen,
  level: Level,
  { flight, projectile: { weapon } }: Extract<Event, { type: "fired" }>,
  { share, glow, place }: Cue,
): void {
  const heavy = weapon === "bazooka";
  const { x, y } = flipped(level, place);
  for (let puff = 0; puff < PUFFS * share; puff++) {
    const spot = flipped(level, pointAt(level.figures, flight, (flight.seconds * puff) / PUFFS));
    const age = share - puff / PUFFS;
    pen.globalAlpha = 0.8 * (1 - glow) * (1 - 0.7 * age);
    drawDisc(pen, spot.x, spot.y, heavy ? 0.05 + 0.1 * age : 0.03, heavy ? "#fff" : GOLD);
  }
  pen.globalAlpha = Math.min(1, 2 * (1 - glow));
  if (share < 1)
    drawShot(
      pen,
      weapon,
      { x, y },
      Math.atan2(flight.vy - level.figures.gravity * flight.seconds * share, flight.vx),
    );
  else {
    drawSprite(pen, ART.blast, x, y, (heavy ? 1.5 : 0.6) * Math.sqrt(Math.min(1, 0.1 + 4 * glow)));
    drawBurst(pen, x, y, heavy ? 1.2 : 0.5, glow, GOLD);
  }
  pen.globalAlpha = 1;
}

/** `pixel` is a pixel in metres. */
export function drawCue(pen: Pen, level: Level, cue: Cue, pixel: number): void {
  const { event, share, glow } = cue;
  const { x, y } = flipped(level, cue.place);
  const float = (text: string, size: number, colour: string, aside = 0): void =>
    drawFloater(pen, text, x + aside * pixel, y - 62 * pixel, size * pixel, glow, colour);
  if (event.type === "fired") drawFiring(pen, level, event, cue);
  if (event.type === "turn") float(`+${level.figures.heal}`, 15, GOOD, 42);
  if (event.type === "hp") {
    const gained = event.change > 0;
    float(`${gained ? "+" : "−"}${Math.abs(event.change)}`, 26, gained ? GOOD : HARM);
  }
  if (event.type === "ate")
    drawBurst(pen, x, y, 0.8, (share + glow) / 2, event.poisoned ? "#b36bff" : GOOD);
  if (event.type === "fell" && share === 1) drawBurst(pen, x, y + 0.25, 0.5, glow, "#ffffffcc");
  if (event.type === "died") {
    const gone = (share + glow) / 2;
    drawBurst(pen, x, y, 1.1, gone, event.cause === "outside" ? "#bfe6ff" : HARM);
    pen.globalAlpha = Math.min(1, 2 * (1 - gone));
    drawSprite(pen, ART.ghost, x + 0.12 * Math.sin(9 * gone), y - 1.8 * gone, 0.9);
  }
  if (event.type === "spell") {
    pen.globalAlpha = 1 - glow;
    for (const end of event.between) {
      const spot = flipped(level, end);
      drawBurst(pen, spot.x, spot.y, 0.8, (3 * share) % 1, "#d9a8ff");
      drawSprite(pen, ART.sparkles, spot.x, spot.y - 0.2, 0.7);
    }
    drawSprite(pen, ART.wizard, x, y - 1.3 - Math.sin(Math.PI * share), 1.3);
  }
  pen.globalAlpha = 1;
}
