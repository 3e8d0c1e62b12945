// Draws how the player is aiming. Nothing here tells whether a shot will hit.
import { drawPlaced } from "../../../../sdk/board/drawing/layers.ts";
import {
  drawDottedPath,
  drawHandle,
  drawPowerWedge,
  drawRing,
} from "../../../../sdk/board/side-view/figures/aiming.ts";
import { drawCaption } from "../../../../sdk/board/side-view/figures/effects.ts";
import { drawWorm, WORM_SIZE } from "../../../../sdk/board/side-view/figures/worm.ts";
import { drawGirder } from "../../../../sdk/board/side-view/landscape/marks.ts";
import type { Context2D } from "../../../../sdk/board/viewport/canvas.ts";
import { WORM_RADIUS } from "../../rules/figures.ts";
import { muzzleOf, pointAt } from "../../rules/physics/geometry.ts";
import type { Level, Point, Worm } from "../../rules/types.ts";
import { girderOf } from "../../rules/weapons/direct.ts";
import { type Aim, aimOf, HANDLING } from "../../rules/weapons/kinds.ts";
import { type AimSetting, elevationOf, handleOf, previewOf } from "../controls/aim.ts";
import { SHELL_PICTURES } from "../pictures.ts";

function drawSpot(ctx: Context2D, { figures }: Level, worm: Worm, aim: Aim, pixel: number): void {
  ctx.globalAlpha = 0.7;
  if (aim.weapon === "girder") drawGirder(ctx, girderOf(figures, aim));
  if (aim.weapon === "teleport")
    drawWorm(ctx, { ...worm, x: aim.x, y: aim.y + WORM_RADIUS, size: WORM_SIZE, mood: "keen" });
  for (let bomb = 0; aim.weapon === "airStrike" && bomb < figures.airStrike.bombs; bomb++) {
    const x = aim.x + figures.airStrike.apart * (bomb - (figures.airStrike.bombs - 1) / 2);
    drawPlaced(ctx, SHELL_PICTURES.bomb.layers, { x, y: aim.y - 36 * pixel }, 0.45, Math.PI / 2);
  }
  ctx.globalAlpha = 1;
  drawRing(ctx, aim, 20 * pixel, pixel);
}

export function drawAim(
  ctx: Context2D,
  level: Level,
  worm: Worm,
  setting: AimSetting,
  water: number,
  pixel: number,
): void {
  const { weapon, angle, power, spot, tilt } = setting;
  const { aim } = HANDLING[weapon];
  const muzzle = muzzleOf(worm);
  if (weapon === "girder") drawRing(ctx, worm, level.figures.girder.reach, pixel / 2, "#ffffffaa");
  if (aim === "point" && spot)
    drawSpot(ctx, level, worm, aimOf(worm, { type: "fire", weapon, angle: tilt, ...spot }), pixel);
  if (aim !== "arc" && aim !== "line") return;

  const handle = handleOf(worm, setting, pixel);
  if (aim === "arc") drawPowerWedge(ctx, muzzle, handle, power / 100, pixel);
  const path: Point[] = aim === "arc" ? previewOf(level, worm, setting, water) : [muzzle, handle];
  drawDottedPath(ctx, path, pixel);
  drawHandle(ctx, handle, pixel);
  // The reading stands below the worm, where the finger does not cover it.
  const reading = `${Math.round(elevationOf(angle))}°${aim === "arc" ? ` · ${Math.round(power)}` : ""}`;
  drawCaption(ctx, reading, pointAt(worm, -90, WORM_RADIUS + 15 * pixel), 14 * pixel);
}
