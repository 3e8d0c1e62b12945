// Draws what weapons throw or fire. A shot's place follows from the clock, so none has a state.
import { arc, between, phase } from "../../../../sdk/board/animation/tween.ts";
import { PALETTE } from "../../../../sdk/board/solids/palette.ts";
import { noiseAt } from "../../../../sdk/board/solids/vector.ts";
import type { Point } from "../../../../sdk/board/viewport/camera.ts";
import type { Context2D } from "../../../../sdk/board/viewport/canvas.ts";
import type { Arm } from "../../rules/figures.ts";
import { cycle } from "./frame.ts";

interface Shot {
  colour: string;
  width: number;
  /** This share of the way is drawn. It is 0 for a ball, and 1 for a beam. */
  length: number;
  /** It rises this far above the straight line. */
  rise: number;
  period: number;
  /** It bursts in a ball of fire with this radius. */
  blast?: number;
}

const STONE: Shot = { colour: PALETTE.rock, width: 14, length: 0, rise: 50, period: 900 };
const ARROW: Shot = { colour: PALETTE.plaster, width: 4, length: 0.2, rise: 44, period: 900 };
const BULLET: Shot = {
  colour: PALETTE.flame,
  width: 5,
  length: 0.16,
  rise: 0,
  period: 300,
  blast: 9,
};
const SHELL: Shot = {
  colour: PALETTE.soot,
  width: 15,
  length: 0,
  rise: 24,
  period: 900,
  blast: 30,
};
const ROCKET: Shot = {
  colour: PALETTE.ember,
  width: 8,
  length: 0.22,
  rise: 0,
  period: 700,
  blast: 30,
};
const BEAM: Shot = { colour: "#7dffc8", width: 9, length: 1, rise: 0, period: 800, blast: 24 };

/** Weapons that are missing here strike by hand. */
const SHOTS: Partial<Record<Arm, Shot>> = {
  rock: STONE,
  stick: { ...ARROW, colour: PALETTE.timber, width: 7, length: 0.14 },
  catapult: { ...STONE, width: 19, rise: 90 },
  spear: { ...ARROW, width: 5, length: 0.3 },
  bow: ARROW,
  longbow: ARROW,
  cauldron: { ...STONE, colour: PALETTE.ember, blast: 18 },
  giantCatapult: { ...SHELL, colour: PALETTE.ember, width: 22, rise: 130 },
  crossbow: { ...ARROW, rise: 8 },
  cannon: SHELL,
  musket: { ...BULLET, period: 900 },
  biplane: BULLET,
  machineGun: BULLET,
  jet: ROCKET,
  bazooka: ROCKET,
  saucer: BEAM,
  laser: { ...BEAM, colour: "#ff8fc7" },
};
/** A shot flies for this share of its period, and then bursts. */
const FLIGHT = 0.62;
const CHEST = 40;

export function drawDisc(ctx: Context2D, { x, y }: Point, radius: number, colour: string): void {
  ctx.beginPath();
  ctx.arc(x, y, Math.max(0, radius), 0, 2 * Math.PI);
  ctx.fillStyle = colour;
  ctx.fill();
}

export function drawShot(
  ctx: Context2D,
  arm: Arm,
  from: Point,
  target: Point,
  clock: number,
  salt: number,
): void {
  const shot = SHOTS[arm];
  if (!shot) return;
  const time = cycle(clock, shot.period, salt);
  const round = Math.floor(clock / shot.period + salt * 0.37);
  const to = {
    x: target.x + 70 * (noiseAt(round % 97, salt) - 0.5),
    y: target.y - CHEST * (0.4 + noiseAt(salt, round % 89)),
  };
  if (time > FLIGHT) {
    const size = (shot.blast ?? 0) * arc(phase(time, FLIGHT, 1 - FLIGHT));
    if (size === 0) return;
    drawDisc(ctx, to, size, PALETTE.ember);
    drawDisc(ctx, to, size * 0.62, PALETTE.flame);
    return;
  }
  const head = shot.length === 1 ? 1 : time / FLIGHT;
  ctx.beginPath();
  for (const along of [Math.max(0, head - shot.length - 0.001), head]) {
    const { x, y } = between(from, to, along);
    ctx.lineTo(x, y - shot.rise * arc(along));
  }
  const strokes: [string, number][] =
    shot.length === 1
      ? [
          [shot.colour, shot.width + 4],
          ["#fff", shot.width / 2],
        ]
      : [
          [PALETTE.ink, shot.width + 4],
          [shot.colour, shot.width],
        ];
  for (const [strokeStyle, lineWidth] of strokes) {
    Object.assign(ctx, { strokeStyle, lineWidth, lineCap: "round" });
    ctx.stroke();
  }
}
