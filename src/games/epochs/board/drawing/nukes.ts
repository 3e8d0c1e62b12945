// Draws a nuke's flight, its blast, and the laser that stops it.
import type { Effect } from "../../../../sdk/board/animation/effects.ts";
import { arc, between, easeOut, lerp, phase } from "../../../../sdk/board/animation/tween.ts";
import { PALETTE } from "../../../../sdk/board/solids/palette.ts";
import { noiseAt } from "../../../../sdk/board/solids/vector.ts";
import type { SpritePainter } from "../../../../sdk/board/sprites/sprite-painter.ts";
import type { Point } from "../../../../sdk/board/viewport/camera.ts";
import type { Context2D } from "../../../../sdk/board/viewport/canvas.ts";
import type { Journey } from "../../rules/types.ts";
import { armInstance } from "../art.ts";
import { cycle, type Frame } from "./frame.ts";
import { drawDisc } from "./shots.ts";

const APEX = 430;
const TRAIL_PUFFS = 16;
/** A nuke goes off, or is shot down, this far above the ground. */
export const BURST_HEIGHT = 150;
export const BLAST_LENGTH = 4200;
const CLOUD_HEIGHT = 330;
/** A cloud's puffs have a shaded, a middle and a lit colour. It cools from fire to smoke. */
const FIRE = ["#ff5a2e", PALETTE.ember, PALETTE.flame];
const SMOKE = ["#8b7fa8", "#d9cfe4", PALETTE.plaster];

function drawRing(
  ctx: Context2D,
  { x, y }: Point,
  radius: number,
  strokeStyle: string,
  lineWidth: number,
): void {
  ctx.beginPath();
  ctx.ellipse(x, y, radius, radius * 0.6, 0, 0, 2 * Math.PI);
  Object.assign(ctx, { strokeStyle, lineWidth });
  ctx.stroke();
}

export function drawMissile(
  painter: SpritePainter,
  { island, step, clock }: Frame,
  { seat, from, to, arrives }: Journey,
): void {
  const { ctx } = painter;
  const steps = island.level.figures.steps.missile;
  const flown = phase(step, arrives - steps, steps);
  const [start, target] = [island.placeOf(from, "tower"), island.placeOf(to)];
  const pointAt = (along: number): Point => {
    const { x, y } = between(start, target, along);
    return { x, y: y - APEX * arc(along) - BURST_HEIGHT * along };
  };
  drawRing(ctx, target, 190, "#ff4f40", 10);
  drawRing(ctx, target, 190 * (1 - cycle(clock, 700, 0)), "#ffffffcc", 8);
  for (let puff = TRAIL_PUFFS; puff > 0; puff--) {
    const along = flown - 0.03 - puff * 0.016;
    if (along < 0) continue;
    ctx.globalAlpha = 1 - puff / (TRAIL_PUFFS + 1);
    drawDisc(
      ctx,
      pointAt(along),
      12 + puff * 1.3 + 4 * noiseAt(puff, clock >> 7),
      FIRE[3 - puff] ?? "#fff",
    );
  }
  ctx.globalAlpha = 1;
  const [nose, tail] = [pointAt(flown), pointAt(flown - 0.01)];
  ctx.save();
  ctx.translate(nose.x, nose.y);
  ctx.rotate(Math.atan2(nose.y - tail.y, nose.x - tail.x) + Math.PI / 2);
  painter.draw(armInstance("nuke", seat), { x: 0, y: 50, size: 1.3 });
  ctx.restore();
}

/** Lists the puffs of the cloud from the back to the front: the dust at its foot, its stem and its cap. */
function puffsOf({ x, y }: Point, grown: number, time: number): [Point, number][] {
  const top = y - CLOUD_HEIGHT * grown;
  const ring = (count: number, level: number, reach: number, radius: number): [Point, number][] =>
    Array.from({ length: count }, (_, index): [Point, number] => {
      const angle = (index / count) * 2 * Math.PI + time;
      const centre = {
        x: x + Math.cos(angle) * reach * grown,
        y: level + Math.sin(angle) * reach * grown * 0.36,
      };
      return [centre, radius * grown * (0.8 + 0.4 * noiseAt(index, count))];
    }).sort(([a], [b]) => a.y - b.y);
  const stem = Array.from({ length: 7 }, (_, index): [Point, number] => [
    { x: x + 8 * Math.sin(index * 2 + time * 9), y: lerp(y, top, index / 7) },
    grown * (40 + 2 * (index - 4) ** 2),
  ]);
  return [
    ...ring(12, y, 130 + 70 * time, 40),
    ...stem,
    ...ring(11, top, 128, 62),
    ...ring(5, top - 52 * grown, 62, 66),
  ];
}

export function blast(centre: Point): Effect {
  return {
    length: BLAST_LENGTH,
    fades: true,
    draw({ ctx }, fraction, still) {
      const opacity = 1 - phase(fraction, 0.8, 0.2);
      const grown = still ? 1 : 0.25 + 0.75 * easeOut(phase(fraction, 0, 0.6));
      const wave = still ? 1 : phase(fraction, 0, 0.35);
      if (wave < 1) {
        drawRing(ctx, centre, 900 * easeOut(wave), "#ffffffcc", 46 * (1 - wave));
        drawRing(ctx, centre, 620 * easeOut(wave), PALETTE.flame, 30 * (1 - wave));
      }
      const puffs = puffsOf(centre, grown, still ? 0 : fraction);
      ctx.globalAlpha = opacity;
      for (const [index, [{ x, y }, radius]] of puffs.entries()) {
        const colours = !still && fraction > 0.2 + (0.5 * index) / puffs.length ? SMOKE : FIRE;
        for (const [layer, colour] of colours.entries())
          drawDisc(
            ctx,
            { x: x - layer * radius * 0.13, y: y - layer * radius * 0.17 },
            radius * (1 - layer * 0.23),
            colour,
          );
      }
      // There is one flash, and it fades, so that it does not flicker.
      const flash = still ? 0 : 0.85 * (1 - phase(fraction, 0.02, 0.14));
      ctx.globalAlpha = flash;
      ctx.fillStyle = "#fff8dc";
      if (flash > 0) ctx.fillRect(centre.x - 5000, centre.y - 5000, 10_000, 10_000);
    },
  };
}

export function laserShot(from: Point, to: Point): Effect {
  return {
    length: 700,
    fades: true,
    draw({ ctx }, fraction, still) {
      ctx.globalAlpha = 1 - fraction ** 2;
      ctx.beginPath();
      ctx.moveTo(from.x, from.y);
      ctx.lineTo(to.x, to.y);
      Object.assign(ctx, { strokeStyle: "#ff8fc7", lineWidth: 16, lineCap: "round" });
      ctx.stroke();
      const radius = 80 * (still ? 1 : easeOut(fraction));
      for (const [layer, colour] of FIRE.entries())
        drawDisc(ctx, to, radius * (1 - layer * 0.27), colour);
    },
  };
}
