// Draws the aiming handle, and the paths that a jump and both weapons would take.

import { DARK, drawDisc, drawLabel, GOLD, RED } from "../../../../sdk/board/drawing/paint.ts";
import type { Context2D } from "../../../../sdk/board/viewport/canvas.ts";
import { type Landing, pointAt } from "../../rules/physics/ballistics.ts";
import { along, rayOf } from "../../rules/physics/geometry.ts";
import type { Disc, Level, Point, Weapon, Worm } from "../../rules/types.ts";
import type { Forecast } from "../forecast.ts";
import type { Say } from "../types.ts";
import { flipY } from "./landscape.ts";

/** A path has a colour and a dash pattern in pixels. The paths differ in both. */
const PLAIN_PATH: [string, number[]] = [GOLD, []];
const PATHS: Partial<Record<Weapon | "jump", [string, number[]]>> = {
  bazooka: ["#ff8a4d", [8, 8]],
  jump: ["#fff", [0.1, 9]],
};
const HANDLE_PIXELS = 70;

/** Returns the position of the aiming handle, which the player can drag. */
export function handleOf(worm: Worm, pixel: number): Point {
  return along(rayOf(worm, worm.heading), worm.radius + HANDLE_PIXELS * pixel);
}

function strokeTwice(ctx: Context2D, colour: string, width: number): void {
  Object.assign(ctx, { lineCap: "round", strokeStyle: `${DARK}99`, lineWidth: width * 1.7 });
  ctx.stroke();
  Object.assign(ctx, { strokeStyle: colour, lineWidth: width });
  ctx.stroke();
}

function drawRing(ctx: Context2D, level: Level, disc: Disc, colour: string, pixel: number): void {
  const { x, y } = flipY(level, disc);
  ctx.beginPath();
  ctx.arc(x, y, disc.radius, 0, 2 * Math.PI);
  strokeTwice(ctx, colour, 2.5 * pixel);
}

export function drawForecast(
  ctx: Context2D,
  level: Level,
  { aimed, turnCost, shots, jump }: Forecast,
  pixel: number,
  say: Say,
): void {
  const drawPath = (kind: keyof typeof PATHS, { flight, end }: Landing, drop: number): void => {
    const [colour, dashes] = PATHS[kind] ?? PLAIN_PATH;
    ctx.beginPath();
    for (let step = 0; step <= 48; step++) {
      const { x, y } = flipY(level, pointAt(level.figures, flight, (flight.seconds * step) / 48));
      ctx.lineTo(x, y);
    }
    ctx.setLineDash(dashes.map((dash) => dash * pixel));
    strokeTwice(ctx, colour, (kind === "rifle" ? 2 : 3.5) * pixel);
    ctx.setLineDash([]);
    drawRing(ctx, level, { ...end, radius: Math.max(end.radius, 4 * pixel) }, colour, pixel);
    const { x, y } = flipY(level, end);
    const name = say(kind === "jump" ? "board.jump" : `weapon.${kind}`);
    drawLabel(ctx, name, x, y + 0.3 + drop * pixel, 11 * pixel, colour);
  };
  if (jump) drawPath("jump", jump, 10);
  for (const [index, shot] of shots.entries()) {
    drawPath(shot.weapon, shot, 22 + 12 * index);
    for (const worm of shot.hit)
      drawRing(ctx, level, { ...worm, radius: 1.7 * worm.radius }, RED, pixel);
  }
  const handle = handleOf(aimed, pixel);
  const { x, y } = flipY(level, handle);
  drawDisc(ctx, x, y, 14 * pixel, "#ffffff55");
  drawRing(ctx, level, { ...handle, radius: 14 * pixel }, "#fff", pixel);
  drawDisc(ctx, x, y, 4 * pixel, RED, "#fff");
  if (turnCost === 0) return;
  // The cost goes behind and below the worm, where it covers no path and no neighbour's name.
  const back = flipY(level, {
    x: aimed.x - 26 * pixel * Math.cos(aimed.heading),
    y: aimed.y - aimed.radius - 18 * pixel,
  });
  drawLabel(ctx, say("board.turnCost", { cost: turnCost }), back.x, back.y, 13 * pixel);
}
