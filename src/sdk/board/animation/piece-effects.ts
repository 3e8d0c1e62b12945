// The effects of pieces that fly, fall or vanish.
import { cloudOn } from "../isometric/cloud-banks.ts";
import type { IsoGrid, Tile } from "../isometric/iso-grid.ts";
import { PALETTE } from "../solids/palette.ts";
import type { Instance } from "../sprites/sprite-cache.ts";
import type { Pose } from "../sprites/sprite-painter.ts";
import type { Point } from "../viewport/camera.ts";
import type { Effect } from "./effects.ts";
import { IMPACT } from "./motions.ts";
import { arc, between, ease, easeOut, phase, wobble } from "./tween.ts";

export function raised({ x, y }: Point, height: number): Point {
  return { x, y: y - height };
}

export function arrowShot(from: Point, to: Point): Effect {
  const pointAt = (fraction: number): Point =>
    raised(between(from, to, fraction), 46 * arc(fraction));
  return {
    length: IMPACT,
    draw({ ctx }, fraction) {
      const [tip, earlier] = [pointAt(fraction), pointAt(fraction - 0.05)];
      ctx.save();
      ctx.translate(tip.x, tip.y);
      ctx.rotate(Math.atan2(tip.y - earlier.y, tip.x - earlier.x));
      const shape = new Path2D("M-40 0H0M-9-5L1 0L-9 5ZM-36 0l-6-5M-36 0l-6 5");
      for (const [lineWidth, strokeStyle] of [
        [7, PALETTE.ink],
        [3.4, PALETTE.plaster],
      ]) {
        Object.assign(ctx, { lineWidth, strokeStyle, lineCap: "round", lineJoin: "round" });
        ctx.stroke(shape);
      }
      ctx.restore();
    },
  };
}

/** A unit that dies flashes, tips over backwards and fades. */
export function toppling({ instance, pose }: { instance: Instance; pose: Pose }): Effect {
  return {
    length: 520,
    fades: true,
    draw(painter, fraction, still) {
      const { ctx } = painter;
      ctx.save();
      ctx.translate(pose.x, pose.y);
      if (!still)
        ctx.rotate((instance.facing === "left" ? 1.4 : -1.4) * phase(fraction, 0.1, 0.5) ** 2);
      ctx.translate(-pose.x, -pose.y);
      painter.draw(instance, {
        ...pose,
        opacity: 1 - phase(fraction, 0.55, 0.45),
        flash: still ? 0 : 1 - phase(fraction, 0.15, 0.1),
      });
      ctx.restore();
    },
  };
}

export function crumbling(instance: Instance, { x, y }: Point): Effect {
  return {
    length: 600,
    fades: true,
    draw(painter, fraction, still) {
      const moved = still ? {} : { x: x + 5 * wobble(fraction, 6), size: 1 - 0.5 * fraction ** 2 };
      painter.draw(instance, { x, y, ...moved, opacity: 1 - ease(fraction), dim: fraction });
    },
  };
}

export function lifted(instance: Instance, at: Point): Effect {
  return {
    length: 420,
    draw: (painter, fraction) =>
      void painter.draw(instance, {
        ...raised(at, 60 * easeOut(fraction)),
        size: 1 - fraction / 2,
        opacity: 1 - fraction ** 2,
      }),
  };
}

export function liftingCloud(grid: IsoGrid, tile: Tile): Effect {
  const { instance, pose } = cloudOn(grid, tile);
  return {
    length: 400,
    fades: true,
    waits: true,
    draw: (painter, fraction, still) =>
      void painter.draw(instance, {
        ...pose,
        y: pose.y - (still ? 0 : 40 * easeOut(fraction)),
        opacity: 1 - ease(fraction),
      }),
  };
}
