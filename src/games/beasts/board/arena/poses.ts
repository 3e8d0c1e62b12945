// Says how a beast stands at one moment of a round.
import { arc, ease, lerp, phase, wobble } from "../../../../sdk/board/animation/tween.ts";
import type { Point } from "../../../../sdk/board/viewport/camera.ts";
import { pointBetween } from "./layout.ts";
import type { Change } from "./scene.ts";

/** Beasts move during this fraction of a round, and eat or die during the rest. */
export const MOVING = 0.4;
export const LARGEST = 1.6;
const JUMPS = { rest: 0, step: 24, sprint: 70 };

/** The point is the place on the ground. */
export interface BeastPose extends Point {
  change: Change;
  lift: number;
  size: number;
  /** Above 0 the beast is wider and lower, and below 0 it is taller. */
  squash: number;
  /** From 0 to 1, a bush takes the beast's place. */
  hidden: number;
}

/** A beast with the starting energy has about the size of its model. */
function sizeOf(energy: number): number {
  return energy > 0 ? Math.min(LARGEST, 0.62 + Math.sqrt(energy) / 14) : 0;
}

export function poseOf(size: number, change: Change, fraction: number): BeastPose {
  const { from, to, move, meal } = change;
  const moved = phase(fraction, 0, MOVING);
  const landed = phase(fraction, MOVING, 1 - MOVING);
  const flight = move === "rest" ? -0.05 * arc(moved) : -0.14 * arc(moved);
  const landing = meal ? 0.3 * wobble(landed, 2.5) : 0.1 * wobble(phase(landed, 0, 0.5), 1);
  return {
    ...pointBetween(size, from.cell, to.cell, ease(moved)),
    change,
    lift: JUMPS[move] * arc(moved),
    size: lerp(sizeOf(from.energy), sizeOf(to.energy), ease(phase(landed, 0, 0.5))),
    squash: flight + landing,
    hidden: lerp(Number(from.hiding), Number(to.hiding), ease(phase(moved, 0, 0.6))),
  };
}
