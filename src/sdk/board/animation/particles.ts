// The usual effects of a board. A particle's place follows from the time, so none has a state.
import { at } from "../../game/json.ts";
import { drawText } from "../isometric/markers.ts";
import { PALETTE } from "../solids/palette.ts";
import { noiseAt } from "../solids/vector.ts";
import type { Point } from "../viewport/camera.ts";
import type { Effect } from "./effects.ts";
import { easeOut, phase, pop } from "./tween.ts";

/** Distances are in world units. */
export interface Burst {
  colours: readonly string[];
  count: number;
  /** Particles fly at most this far from the origin. */
  reach: number;
  /** They rise this far, before `fall` pulls them down. */
  rise: number;
  fall: number;
  radius: number;
  /** A `puff` swells and fades. A `chip` is a square that tumbles and shrinks. */
  shape: "puff" | "chip";
  length: number;
}

export const SPARKS: Burst = {
  colours: ["#fff", PALETTE.flame, PALETTE.ember],
  count: 12,
  reach: 58,
  rise: 44,
  fall: 50,
  radius: 5.5,
  shape: "chip",
  length: 420,
};
export const DUST: Burst = {
  colours: ["#fffaf0", "#f5e6c8"],
  count: 11,
  reach: 66,
  rise: 14,
  fall: 0,
  radius: 14,
  shape: "puff",
  length: 480,
};
export const SMOKE: Burst = {
  colours: [PALETTE.soot, "#8b7fa8", PALETTE.rock],
  count: 14,
  reach: 52,
  rise: 84,
  fall: 0,
  radius: 20,
  shape: "puff",
  length: 900,
};
export const RUBBLE: Burst = {
  colours: [PALETTE.stone, PALETTE.rock, PALETTE.timber],
  count: 16,
  reach: 84,
  rise: 170,
  fall: 170,
  radius: 7,
  shape: "chip",
  length: 760,
};
export const CONFETTI: Burst = {
  colours: [PALETTE.gold, "#fff"],
  count: 22,
  reach: 96,
  rise: 230,
  fall: 190,
  radius: 6,
  shape: "chip",
  length: 950,
};

export function burst(
  origin: Point,
  { colours, count, reach, rise, fall, radius, shape, length }: Burst,
): Effect {
  return {
    length,
    draw({ ctx }, fraction) {
      for (let index = 0; index < count; index++) {
        const [spread, lift] = [
          0.45 + 0.55 * noiseAt(index, origin.x),
          0.4 + 0.6 * noiseAt(origin.y, index),
        ];
        const angle = index * 2.4 + origin.x;
        const distance = reach * spread * easeOut(fraction);
        const x = origin.x + Math.cos(angle) * distance;
        const y =
          origin.y +
          Math.sin(angle) * distance * 0.6 -
          rise * lift * fraction +
          fall * lift * fraction ** 2;
        ctx.fillStyle = at(colours, index % colours.length);
        ctx.beginPath();
        if (shape === "puff") {
          ctx.globalAlpha = 0.9 * (1 - fraction ** 2);
          ctx.arc(x, y, radius * spread * (0.6 + easeOut(fraction) * 0.7), 0, 2 * Math.PI);
        } else {
          const size = radius * 1.3 * Math.min(1, 3 * (1 - fraction));
          for (let corner = 0; corner < 4; corner++) {
            const turned = angle + fraction * 9 * spread + (corner * Math.PI) / 2;
            ctx.lineTo(x + Math.cos(turned) * size, y + Math.sin(turned) * size);
          }
        }
        ctx.fill();
      }
    },
  };
}

/** A ring spreads over the ground. */
export function ripple({ x, y }: Point, colour: string, reach: number): Effect {
  return {
    length: 600,
    draw({ ctx }, fraction) {
      const radius = reach * easeOut(fraction);
      ctx.beginPath();
      ctx.ellipse(x, y, radius, radius * 0.6, 0, 0, 2 * Math.PI);
      Object.assign(ctx, {
        strokeStyle: colour,
        lineWidth: 12 * (1 - fraction),
        globalAlpha: 1 - fraction / 2,
      });
      ctx.stroke();
    },
  };
}

/** A text, such as the damage of a hit, rises and fades. */
export function risingText({ x, y }: Point, text: string, colour: string, size = 38): Effect {
  return {
    length: 800,
    fades: true,
    draw({ ctx }, fraction, still) {
      const swell = still ? 1 : pop(phase(fraction, 0, 0.25));
      ctx.save();
      ctx.globalAlpha = 1 - phase(fraction, 0.7, 0.3);
      ctx.transform(swell, 0, 0, swell, x, still ? y - 20 : y - 40 * easeOut(fraction));
      drawText(ctx, text, { x: 0, y: 0 }, size, colour, PALETTE.ink);
      ctx.restore();
    },
  };
}
