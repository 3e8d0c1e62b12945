// A silhouette is a rough outline of a sprite without its shadow. It decides what a tap hits.
import type { Pair } from "../solids/vector.ts";
import type { Image } from "./shading.ts";

/** Each band is this many units high. */
const BAND = 8;

/** All lengths are in units, and are measured from the model's origin. */
export interface Silhouette {
  left: number;
  top: number;
  right: number;
  bottom: number;
  /** These say how far left and right the model reaches in each band, from the top down. */
  bands: Pair[];
}

export function silhouetteOf(
  { left, top, width, height, pixels }: Image,
  scale: number,
): Silhouette {
  const bands: [number, number][] = [];
  let firstRow: number | undefined;
  let lastRow = 0;
  for (let row = 0; row < height; row++) {
    for (let column = 0; column < width; column++) {
      if (!pixels[4 * (row * width + column) + 3]) continue;
      firstRow ??= row;
      lastRow = row;
      const index = Math.floor((row - firstRow) / scale / BAND);
      const x = (left + column + 0.5) / scale;
      while (bands.length <= index) bands.push([x, x]);
      const band = bands[index] ?? [x, x];
      band[0] = Math.min(band[0], x);
      band[1] = Math.max(band[1], x);
    }
  }
  return {
    left: Math.min(...bands.map(([from]) => from)),
    right: Math.max(...bands.map(([, to]) => to)),
    top: (top + (firstRow ?? 0)) / scale,
    bottom: (top + lastRow + 1) / scale,
    bands,
  };
}

export function covers({ top, bands }: Silhouette, x: number, y: number): boolean {
  const band = bands[Math.floor((y - top) / BAND)];
  return band !== undefined && x >= band[0] && x <= band[1];
}
