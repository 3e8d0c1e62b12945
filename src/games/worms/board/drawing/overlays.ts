// Draws the aiming handle, and the paths that a jump and both weapons would take.
import {
  drawDottedPath,
  drawHandle,
  drawRing,
  drawTrail,
} from "../../../../sdk/board/side-view/figures/aiming.ts";
import { drawCaption } from "../../../../sdk/board/side-view/figures/effects.ts";
import type { Context2D } from "../../../../sdk/board/viewport/canvas.ts";
import { type Landing, pointAt } from "../../rules/physics/ballistics.ts";
import { along, rayOf } from "../../rules/physics/geometry.ts";
import type { Level, Point, Weapon, Worm } from "../../rules/types.ts";
import type { Forecast } from "../forecast.ts";
import type { Say } from "../types.ts";
import { drawn, unitsPerMetre } from "./landscape.ts";

const COLOURS: Record<Weapon | "jump", string> = {
  rifle: "#ffe066",
  bazooka: "#ff9f5a",
  jump: "#fff",
};
const HANDLE_PIXELS = 70;
const PATH_POINTS = 48;

/** Returns the position of the aiming handle, which the player can drag. `pixel` is in metres. */
export function handleOf(worm: Worm, pixel: number): Point {
  return along(rayOf(worm, worm.heading), worm.radius + HANDLE_PIXELS * pixel);
}

/** `pixel` is the size of a screen pixel in the drawing. */
export function drawForecast(
  ctx: Context2D,
  level: Level,
  { aimed, turnCost, shots, jump }: Forecast,
  pixel: number,
  say: Say,
): void {
  const units = unitsPerMetre(level);
  const drawPath = (kind: Weapon | "jump", { flight, end }: Landing, drop: number): void => {
    const path = Array.from({ length: PATH_POINTS + 1 }, (_, step) =>
      drawn(level, pointAt(level.figures, flight, (flight.seconds * step) / PATH_POINTS)),
    );
    if (kind === "jump") drawTrail(ctx, path, pixel);
    else drawDottedPath(ctx, path, (kind === "rifle" ? 0.65 : 1) * pixel, COLOURS[kind]);
    const { x, y } = drawn(level, end);
    drawRing(ctx, { x, y }, Math.max(end.radius * units, 4 * pixel), 0.7 * pixel, COLOURS[kind]);
    const name = say(kind === "jump" ? "board.jump" : `weapon.${kind}`);
    drawCaption(ctx, name, { x, y: y + 10 + drop * pixel }, 11 * pixel, COLOURS[kind]);
  };
  if (jump) drawPath("jump", jump, 10);
  for (const [index, shot] of shots.entries()) {
    drawPath(shot.weapon, shot, 22 + 12 * index);
    for (const worm of shot.hit)
      drawRing(ctx, drawn(level, worm), 2 * worm.radius * units, pixel, "#ff4f40");
  }
  drawHandle(ctx, drawn(level, handleOf(aimed, pixel / units)), pixel);
  if (turnCost === 0) return;
  // The cost goes behind and below the worm, where it covers no path and no neighbour's name.
  const { x, y } = drawn(level, { x: aimed.x, y: aimed.y - aimed.radius });
  const back = { x: x - 26 * pixel * Math.cos(aimed.heading), y: y + 18 * pixel };
  drawCaption(ctx, say("board.turnCost", { cost: turnCost }), back, 13 * pixel);
}
