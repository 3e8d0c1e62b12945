// A landscape's shape says, for each x, between which heights the ground is solid. Lengths are in the game's own unit.
import { square } from "../math.ts";
import type { Random } from "../random.ts";

export type Span = [low: number, high: number];
export type Shape = (x: number) => Span[];

export interface ShapeInputs {
  width: number;
  random: Random;
  /** Returns noise from -1 to 1 that changes over about `length`. Each `layer` is another curve. */
  wave(x: number, length: number, layer: number): number;
}

/** A figure is drawn between its least value and that plus its spread. */
type Drawn = [least: number, spread: number];

/**
 * Makes floating rocks, about one for every `apart`. `spanOf` gives a rock's ground at an x, where its
 * `bulk` runs from 0 at its ends to 1 in its middle.
 */
export function floatingRocks(
  { width, random }: ShapeInputs,
  figures: { apart: number; half: Drawn; top: Drawn },
  spanOf: (x: number, top: number, bulk: number) => Span,
): Shape {
  const draw = ([least, spread]: Drawn): number => least + spread * random.float();
  const count = Math.max(1, Math.round(width / figures.apart));
  const all = Array.from({ length: count }, (_, index) => ({
    middle: (draw([index + 0.35, 0.3]) * width) / count,
    half: draw(figures.half),
    top: draw(figures.top),
  }));
  return (x) =>
    all.flatMap(({ middle, half, top }): Span[] => {
      const bulk = 1 - square((x - middle) / half);
      return bulk > 0 ? [spanOf(x, top, bulk)] : [];
    });
}
