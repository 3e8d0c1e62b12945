// Worms, food and shots.

import {
  drawBadge,
  drawBar,
  drawDisc,
  drawLabel,
  GOLD,
  INK,
} from "../../../../sdk/board/drawing/paint.ts";
import { drawSprite } from "../../../../sdk/board/drawing/sprites.ts";
import { colourOf } from "../../../../sdk/board/players.tsx";
import type { Pen } from "../../../../sdk/board/stage/canvas.ts";
import { TAU } from "../../rules/figures.ts";
import { edgesUpTo } from "../../rules/terrain/collision.ts";
import type { Level, Point, Weapon, World, Worm } from "../../rules/types.ts";
import { ART } from "../art.ts";
import { flipped } from "./landscape.ts";

const SKIN = { body: "#ffb3a8", hurt: "#ff5a4d", line: "#7a3540" };
const FEELERS = 24;

/** The angle that puts a worm's tail on whatever holds it: floor, wall or ceiling. */
function leanOf({ edges, cellSize, height }: Level, { x, y, radius }: Worm): number {
  let [across, down] = [0, 0.01];
  for (let feeler = 0; feeler < FEELERS; feeler++) {
    const [dx, dy] = [Math.cos((feeler * TAU) / FEELERS), Math.sin((feeler * TAU) / FEELERS)];
    const row = edges[Math.floor((height - y + 1.7 * radius * dy) / cellSize)] ?? [];
    if (edgesUpTo(row, (x + 1.7 * radius * dx) / cellSize) % 2 === 0) continue;
    across += dx;
    down += dy;
  }
  return Math.atan2(-across, down);
}

function stroke(pen: Pen, path: string, colour: string, width: number): void {
  Object.assign(pen, {
    strokeStyle: colour,
    lineWidth: width,
    lineCap: "round",
    lineJoin: "round",
  });
  pen.stroke(new Path2D(path));
}

export interface Pose {
  armed: boolean;
  hurt: boolean;
  /** From -1 to 1, while it crawls. */
  wriggle: number;
}

/** Drawn in radii around its centre, since it turns, grows and wears its team's colour. */
export function drawWorm(pen: Pen, level: Level, worm: Worm, pose: Pose): void {
  const { x, y } = flipped(level, worm);
  const lean = leanOf(level, worm);
  pen.save();
  pen.transform(worm.radius, 0, 0, worm.radius, x, y);
  pen.save();
  pen.rotate(lean);
  pen.scale(Math.cos(worm.heading + lean) < 0 ? -1 : 1, 1);
  const skin = pose.hurt ? SKIN.hurt : SKIN.body;
  const tail = `M${-1.15 + 0.25 * pose.wriggle} .85Q-.7 ${0.5 - 0.2 * pose.wriggle} -.2 .75`;
  const trunk = "M-.3 .72Q.3 .85 .1 0T.15-.55";
  stroke(pen, tail, SKIN.line, 0.64);
  stroke(pen, trunk, SKIN.line, 1.02);
  drawDisc(pen, 0.15, -0.5, 0.72, SKIN.line);
  stroke(pen, tail, skin, 0.46);
  stroke(pen, trunk, skin, 0.84);
  drawDisc(pen, 0.15, -0.5, 0.63, skin);
  const helmet = new Path2D("M-.62-.62A.76.76 0 0 1 .86-.88L1-.8Z");
  Object.assign(pen, { fillStyle: colourOf(worm.seat), strokeStyle: "#fff", lineWidth: 0.1 });
  pen.fill(helmet);
  pen.stroke(helmet);
  for (const eye of [0.16, 0.58]) {
    drawDisc(pen, eye, -0.5, 0.24, "#fff", SKIN.line);
    drawDisc(pen, eye + 0.07, -0.5, pose.hurt ? 0.06 : 0.12, INK);
  }
  stroke(pen, pose.hurt ? "M.2-.05Q.4-.22 .55-.05" : "M.15-.15Q.35 0 .55-.14", SKIN.line, 0.07);
  pen.restore();
  if (pose.armed) {
    pen.rotate(-worm.heading);
    stroke(pen, "M-.1 .18H1.5", INK, 0.52);
    stroke(pen, "M-.1 .18H1.2", "#7d8f56", 0.36);
    drawDisc(pen, 0.25, 0.3, 0.2, skin, SKIN.line);
  }
  pen.restore();
}

/** Name, HP and bar, at one size on screen. `pixel` is a pixel in metres. */
export function drawTag(
  pen: Pen,
  level: Level,
  worm: Worm,
  {
    pixel,
    fullHp,
    named,
    active,
  }: { pixel: number; fullHp: number; named: boolean; active: boolean },
): void {
  const { x, y } = flipped(level, worm);
  const top = y - 1.45 * worm.radius - 8 * pixel;
  drawBar(pen, x, top, 38 * pixel, worm.hp / fullHp);
  drawBadge(pen, worm.seat, x - 25 * pixel, top, 7 * pixel);
  const text = named ? `${worm.name} ${worm.hp}` : String(worm.hp);
  drawLabel(pen, text, x, top - 14 * pixel, 12 * pixel, active ? GOLD : "#fff");
}

export function drawShot(pen: Pen, weapon: Weapon, { x, y }: Point, heading: number): void {
  if (weapon === "rifle") {
    drawDisc(pen, x, y, 0.05, GOLD, INK);
    return;
  }
  pen.save();
  pen.translate(x, y);
  pen.rotate(-heading);
  stroke(pen, "M-.24-.07L-.17 0L-.24 .07", INK, 0.05);
  stroke(pen, "M-.15 0H0", INK, 0.15);
  stroke(pen, "M-.15 0H-.04", "#b9c4a0", 0.1);
  drawDisc(pen, 0, 0, 0.055, "#ff5a4d");
  pen.restore();
}

export function drawLying(pen: Pen, level: Level, { food, projectiles }: World): void {
  for (const portion of Object.values(food)) {
    const { x, y } = flipped(level, portion);
    if (portion.poisoned) drawDisc(pen, x, y, 0.27, "#9b4dffaa");
    drawSprite(pen, portion.poisoned ? ART.toadstool : ART.apple, x, y, 2.4 * portion.radius);
  }
  for (const shot of Object.values(projectiles))
    drawShot(pen, shot.weapon, flipped(level, shot), Math.cos(shot.heading) < 0 ? -2.3 : -0.85);
}
