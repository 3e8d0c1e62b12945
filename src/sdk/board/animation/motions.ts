// The motions that pieces make on any board. Each returns the pose at one moment. Times are in milliseconds.
import type { Pose } from "../sprites/sprite-painter.ts";
import type { Point } from "../viewport/camera.ts";
import { arc, between, ease, lerp, phase, wobble } from "./tween.ts";

/** A hop from one tile to the next takes this long. */
export const HOP = 160;
/** A blow or an arrow lands this long after the attack starts. */
export const IMPACT = 220;

const HOP_HEIGHT = 17;
const LUNGE = { out: 90, back: 160 };
const FLASH = 80;

export function hopPose(from: Pose, to: Pose, fraction: number): Pose {
  const { x, y } = between(from, to, ease(fraction));
  return {
    x,
    y: y - HOP_HEIGHT * arc(fraction),
    size: lerp(from.size ?? 1, to.size ?? 1, fraction),
  };
}

/** The attacker draws back and lunges. One that shoots only draws back. */
export function attackPose(pose: Pose, target: Point, elapsed: number, shoots: boolean): Pose {
  const start = IMPACT - LUNGE.out;
  const drawn = arc(phase(elapsed, 0, start + 30)) * -0.1;
  const lunge = shoots
    ? 0
    : phase(elapsed, start, LUNGE.out) - ease(phase(elapsed, IMPACT, LUNGE.back));
  return { ...pose, ...between(pose, target, drawn + lunge * 0.55) };
}

/** Something that has been hit flashes and shakes. */
export function hitPose(pose: Pose, elapsed: number): Pose {
  if (elapsed < IMPACT) return pose;
  const flash = 0.9 * (1 - phase(elapsed, IMPACT + FLASH, FLASH / 2));
  return { ...pose, x: pose.x + 7 * wobble(phase(elapsed, IMPACT, 240), 2.5), flash };
}
