// Draws what accompanies a sprint, a bite and a death. Each is drawn around the beast's place.
import { burst, DUST, SPARKS } from "../../../../sdk/board/animation/particles.ts";
import { easeOut, phase, pop } from "../../../../sdk/board/animation/tween.ts";
import { drawPlaced } from "../../../../sdk/board/drawing/layers.ts";
import { drawText } from "../../../../sdk/board/isometric/markers.ts";
import { PALETTE } from "../../../../sdk/board/solids/palette.ts";
import type { SpritePainter } from "../../../../sdk/board/sprites/sprite-painter.ts";
import type { Point } from "../../../../sdk/board/viewport/camera.ts";
import type { Context2D } from "../../../../sdk/board/viewport/canvas.ts";
import { ART } from "../art.ts";
import { centreOf } from "./layout.ts";
import { type BeastPose, MOVING } from "./poses.ts";

const CHEST = { x: 0, y: -30 };
const CRUMBS = burst(
  { x: 0, y: -8 },
  { ...SPARKS, reach: 80, colours: ["#f0503e", PALETTE.plaster], count: 6 },
);
const BITE = burst(CHEST, { ...SPARKS, reach: 130, radius: 9 });
const KICKED_DUST = burst({ x: 0, y: 0 }, { ...DUST, count: 7, reach: 50, radius: 18 });

/** Two jaws snap shut, and the energy that the eater gained rises above them. */
function drawBite(painter: SpritePainter, gain: number, fraction: number): void {
  const { ctx } = painter;
  const gap = 46 * (1 - phase(fraction, 0.05, 0.2) ** 2);
  ctx.globalAlpha = 1 - phase(fraction, 0.45, 0.2);
  for (const side of [1, -1])
    drawPlaced(ctx, ART.jaw, { x: 0, y: CHEST.y + gap * side }, 3.6 * -side);
  ctx.globalAlpha = 1;
  if (fraction < 0.25) return;
  BITE.draw(painter, phase(fraction, 0.25, 0.75), false);
  ctx.globalAlpha = 1 - phase(fraction, 0.85, 0.15);
  const place = { x: 0, y: -70 - 60 * easeOut(fraction) };
  drawText(ctx, `+${gain}`, place, 54, PALETTE.flame, PALETTE.ink);
}

function drawGhost(ctx: Context2D, fraction: number): void {
  ctx.globalAlpha = 1 - phase(fraction, 0.7, 0.3);
  const place = { x: 9 * Math.sin(9 * fraction), y: CHEST.y - 80 * fraction };
  drawPlaced(ctx, ART.ghost, place, 2.4 * pop(phase(fraction, 0, 0.4)));
}

/** `zoom` enlarges the effects as it does the beasts. */
export function drawEffects(
  painter: SpritePainter,
  size: number,
  pose: BeastPose,
  zoom: number,
  fraction: number,
): void {
  const { ctx } = painter;
  const { from, move, meal, death } = pose.change;
  const around = ({ x, y }: Point, draw: () => void): void => {
    ctx.save();
    ctx.transform(zoom, 0, 0, zoom, x, y);
    draw();
    ctx.restore();
  };
  if (move === "sprint" && fraction < 0.6)
    around(centreOf(size, from.cell), () => KICKED_DUST.draw(painter, fraction / 0.6, false));
  if (fraction < MOVING) return;
  const landed = phase(fraction, MOVING, 1 - MOVING);
  if (death === "eaten") around(pose, () => drawBite(painter, from.energy, landed));
  if (death === "starved") around(pose, () => drawGhost(ctx, landed));
  if (meal === "food") around(pose, () => CRUMBS.draw(painter, landed, false));
}
