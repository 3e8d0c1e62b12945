// Draws worms, food and projectiles.

import { drawPlaced } from "../../../../sdk/board/drawing/layers.ts";
import { drawDot } from "../../../../sdk/board/side-view/figures/effects.ts";
import { BAZOOKA, FLYING_ROCKET, ROCKET } from "../../../../sdk/board/side-view/figures/props.ts";
import { stampPicture } from "../../../../sdk/board/side-view/figures/stamps.ts";
import {
  drawWorm,
  WORM_HEIGHT,
  WORM_SIZE,
  type WormPose,
} from "../../../../sdk/board/side-view/figures/worm.ts";
import { PALETTE } from "../../../../sdk/board/solids/palette.ts";
import type { Context2D } from "../../../../sdk/board/viewport/canvas.ts";
import { edgesUpTo } from "../../../../sdk/game/side-view/edges.ts";
import { TAU } from "../../rules/figures.ts";
import type { Disc, Level, Point, Weapon, World, Worm } from "../../rules/types.ts";
import { ART } from "../art.ts";
import { drawn, unitsPerMetre } from "./landscape.ts";

const SAMPLES = 24;
/** A worm's picture has this size for each unit of its radius. */
const SIZE_PER_UNIT = 0.068;

/** Returns the angle that puts a worm's tail on the floor, wall or ceiling that it clings to. */
function leanOf({ edges, cellSize, height }: Level, { x, y, radius }: Worm): number {
  let [across, down] = [0, 0.01];
  for (let sample = 0; sample < SAMPLES; sample++) {
    const [dx, dy] = [Math.cos((sample * TAU) / SAMPLES), Math.sin((sample * TAU) / SAMPLES)];
    const row = edges[Math.floor((height - y + 1.7 * radius * dy) / cellSize)] ?? [];
    if (edgesUpTo(row, (x + 1.7 * radius * dx) / cellSize) % 2 === 0) continue;
    across += dx;
    down += dy;
  }
  return Math.atan2(-across, down);
}

function sizeOf(level: Level, { radius }: Pick<Disc, "radius">): number {
  return SIZE_PER_UNIT * radius * unitsPerMetre(level);
}

/** Returns the top of the hat of a worm that stands upright, in the drawing. */
export function hatOf(level: Level, worm: Disc): Point {
  const feet = drawn(level, { x: worm.x, y: worm.y - worm.radius });
  return { x: feet.x, y: feet.y - (WORM_HEIGHT * sizeOf(level, worm)) / WORM_SIZE };
}

export function drawWormOf(
  ctx: Context2D,
  level: Level,
  worm: Worm,
  { isArmed, ...pose }: Pick<WormPose, "mood" | "looksAt" | "stretch"> & { isArmed: boolean },
): void {
  const lean = leanOf(level, worm);
  const reach = 1.15 * worm.radius;
  const feet = { x: worm.x - reach * Math.sin(lean), y: worm.y - reach * Math.cos(lean) };
  drawWorm(ctx, {
    ...drawn(level, feet),
    ...pose,
    seat: worm.seat,
    facing: Math.cos(worm.heading + lean) < 0 ? -1 : 1,
    size: sizeOf(level, worm),
    lean,
    ...(isArmed && { holds: { layers: BAZOOKA, angle: worm.heading, size: 0.95 } }),
  });
}

/** `place` is a point of the drawing. */
export function drawShot(
  ctx: Context2D,
  weapon: Weapon,
  place: Point,
  heading: number,
  isFlying: boolean,
): void {
  if (weapon === "bazooka")
    drawPlaced(ctx, isFlying ? FLYING_ROCKET : ROCKET, place, 0.34, -heading);
  else {
    drawDot(ctx, place, 2.6, PALETTE.ink);
    drawDot(ctx, place, 1.8, PALETTE.gold);
  }
}

export function drawLooseObjects(ctx: Context2D, level: Level, { food, projectiles }: World): void {
  for (const portion of Object.values(food)) {
    const size = (portion.radius * unitsPerMetre(level)) / 17;
    stampPicture(ctx, portion.poisoned ? ART.toadstool : ART.apple, drawn(level, portion), size);
  }
  for (const shot of Object.values(projectiles))
    drawShot(
      ctx,
      shot.weapon,
      drawn(level, shot),
      Math.cos(shot.heading) < 0 ? -2.3 : -0.85,
      false,
    );
}
