// An animation is a function of time, so a dropped frame or a jump in a replay needs no special care.
import type { Point } from "../viewport/camera.ts";

/** Returns how far `time` has come through a stretch, from 0 to 1. */
export function phase(time: number, start: number, length: number): number {
  return length > 0 ? Math.min(1, Math.max(0, (time - start) / length)) : 1;
}

/** Returns the progress of a transition's animation, from 0 to 1. */
export function progress(
  { startedAt, duration }: { startedAt: number; duration: number },
  now: number,
): number {
  return phase(now, startedAt, duration);
}

export function lerp(from: number, to: number, fraction: number): number {
  return from + (to - from) * fraction;
}

export function between(from: Point, to: Point, fraction: number): Point {
  return { x: lerp(from.x, to.x, fraction), y: lerp(from.y, to.y, fraction) };
}

/** Starts and ends slowly. */
export function ease(fraction: number): number {
  return fraction * fraction * (3 - 2 * fraction);
}

/** Starts fast and ends slowly. */
export function easeOut(fraction: number): number {
  return 1 - (1 - fraction) ** 3;
}

/** Rises from 0 to 1 and falls back, like something thrown. */
export function arc(fraction: number): number {
  return 4 * fraction * (1 - fraction);
}

/** Returns the size of something that appears: it grows from 0.6 to 1.1, and settles at 1. */
export function pop(fraction: number): number {
  return fraction < 0.55
    ? lerp(0.6, 1.1, easeOut(fraction / 0.55))
    : lerp(1.1, 1, ease((fraction - 0.55) / 0.45));
}

/** Swings between -1 and 1 several times, and dies away. */
export function wobble(fraction: number, swings: number): number {
  return Math.sin(fraction * swings * 2 * Math.PI) * (1 - fraction);
}
