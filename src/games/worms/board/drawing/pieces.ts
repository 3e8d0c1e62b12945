// Draws worms, food and projectiles.

import {
  DARK,
  drawBadge,
  drawBar,
  drawDisc,
  drawLabel,
  GOLD,
} from "../../../../sdk/board/drawing/paint.ts";
import { drawPicture } from "../../../../sdk/board/drawing/pictures.ts";
import { colourOf } from "../../../../sdk/board/teams.ts";
import type { Context2D } from "../../../../sdk/board/viewport/canvas.ts";
import { edgesUpTo } from "../../../../sdk/game/side-view/edges.ts";
import { TAU } from "../../rules/figures.ts";
import type { Level, Point, Weapon, World, Worm } from "../../rules/types.ts";
import { ART } from "../art.ts";
import { flipY } from "./landscape.ts";

const SKIN = { body: "#ffb3a8", hurt: "#ff5a4d", line: "#7a3540" };
const SAMPLES = 24;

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

function stroke(ctx: Context2D, path: string, colour: string, width: number): void {
  Object.assign(ctx, {
    strokeStyle: colour,
    lineWidth: width,
    lineCap: "round",
    lineJoin: "round",
  });
  ctx.stroke(new Path2D(path));
}

export interface Pose {
  armed: boolean;
  hurt: boolean;
  /** This swings between -1 and 1 while the worm crawls. */
  wriggle: number;
}

/**
 * A worm is drawn in code, because it turns, grows and wears its team's colour. The coordinates are
 * in radii from its centre.
 */
export function drawWorm(ctx: Context2D, level: Level, worm: Worm, pose: Pose): void {
  const { x, y } = flipY(level, worm);
  const lean = leanOf(level, worm);
  ctx.save();
  ctx.transform(worm.radius, 0, 0, worm.radius, x, y);
  ctx.save();
  ctx.rotate(lean);
  ctx.scale(Math.cos(worm.heading + lean) < 0 ? -1 : 1, 1);
  const skin = pose.hurt ? SKIN.hurt : SKIN.body;
  const tail = `M${-1.15 + 0.25 * pose.wriggle} .85Q-.7 ${0.5 - 0.2 * pose.wriggle} -.2 .75`;
  const trunk = "M-.3 .72Q.3 .85 .1 0T.15-.55";
  stroke(ctx, tail, SKIN.line, 0.64);
  stroke(ctx, trunk, SKIN.line, 1.02);
  drawDisc(ctx, 0.15, -0.5, 0.72, SKIN.line);
  stroke(ctx, tail, skin, 0.46);
  stroke(ctx, trunk, skin, 0.84);
  drawDisc(ctx, 0.15, -0.5, 0.63, skin);
  const helmet = new Path2D("M-.62-.62A.76.76 0 0 1 .86-.88L1-.8Z");
  Object.assign(ctx, { fillStyle: colourOf(worm.seat), strokeStyle: "#fff", lineWidth: 0.1 });
  ctx.fill(helmet);
  ctx.stroke(helmet);
  for (const eye of [0.16, 0.58]) {
    drawDisc(ctx, eye, -0.5, 0.24, "#fff", SKIN.line);
    drawDisc(ctx, eye + 0.07, -0.5, pose.hurt ? 0.06 : 0.12, DARK);
  }
  stroke(ctx, pose.hurt ? "M.2-.05Q.4-.22 .55-.05" : "M.15-.15Q.35 0 .55-.14", SKIN.line, 0.07);
  ctx.restore();
  if (pose.armed) {
    ctx.rotate(-worm.heading);
    stroke(ctx, "M-.1 .18H1.5", DARK, 0.52);
    stroke(ctx, "M-.1 .18H1.2", "#7d8f56", 0.36);
    drawDisc(ctx, 0.25, 0.3, 0.2, skin, SKIN.line);
  }
  ctx.restore();
}

/**
 * Draws a worm's name, HP and health bar at a fixed size on screen. `pixel` is the size of a screen
 * pixel in metres.
 */
export function drawTag(
  ctx: Context2D,
  level: Level,
  worm: Worm,
  {
    pixel,
    fullHp,
    named,
    active,
  }: { pixel: number; fullHp: number; named: boolean; active: boolean },
): void {
  const { x, y } = flipY(level, worm);
  const top = y - 1.45 * worm.radius - 8 * pixel;
  drawBar(ctx, x, top, 38 * pixel, worm.hp / fullHp);
  drawBadge(ctx, worm.seat, x - 25 * pixel, top, 7 * pixel);
  const text = named ? `${worm.name} ${worm.hp}` : String(worm.hp);
  drawLabel(ctx, text, x, top - 14 * pixel, 12 * pixel, active ? GOLD : "#fff");
}

export function drawShot(ctx: Context2D, weapon: Weapon, { x, y }: Point, heading: number): void {
  if (weapon === "rifle") {
    drawDisc(ctx, x, y, 0.05, GOLD, DARK);
    return;
  }
  ctx.save();
  ctx.translate(x, y);
  ctx.rotate(-heading);
  stroke(ctx, "M-.24-.07L-.17 0L-.24 .07", DARK, 0.05);
  stroke(ctx, "M-.15 0H0", DARK, 0.15);
  stroke(ctx, "M-.15 0H-.04", "#b9c4a0", 0.1);
  drawDisc(ctx, 0, 0, 0.055, "#ff5a4d");
  ctx.restore();
}

export function drawLooseObjects(ctx: Context2D, level: Level, { food, projectiles }: World): void {
  for (const portion of Object.values(food)) {
    const { x, y } = flipY(level, portion);
    if (portion.poisoned) drawDisc(ctx, x, y, 0.27, "#9b4dffaa");
    drawPicture(ctx, portion.poisoned ? ART.toadstool : ART.apple, x, y, 2.4 * portion.radius);
  }
  for (const shot of Object.values(projectiles))
    drawShot(ctx, shot.weapon, flipY(level, shot), Math.cos(shot.heading) < 0 ? -2.3 : -0.85);
}
