// Converts a picture into the runs of solid cells that the `image` option holds.

import { offscreen } from "../../../../sdk/board/viewport/offscreen.ts";
import { edgesOf } from "../../../../sdk/game/side-view/edges.ts";
import { IMAGE } from "../../rules/figures.ts";

const MIN_SOLID_ALPHA = 16;
const SHRINK = 0.7;

export interface Mask {
  columns: number;
  edges: number[][];
}

function traced(picture: ImageBitmap, scale: number): Mask {
  const width = Math.max(1, Math.round(picture.width * scale));
  const height = Math.max(1, Math.round(picture.height * scale));
  const [, ctx] = offscreen(width, height);
  ctx?.drawImage(picture, 0, 0, width, height);
  const pixels = ctx?.getImageData(0, 0, width, height).data ?? [];
  const edges = Array.from({ length: height }, (_, row) =>
    edgesOf(width, (column) => (pixels[4 * (row * width + column) + 3] ?? 0) >= MIN_SOLID_ALPHA),
  );
  return { columns: width, edges };
}

/** Returns the finest mask that fits the option's limits. */
export function maskOf(picture: ImageBitmap): Mask {
  const fitting = Math.min(1, IMAGE.columns / picture.width, IMAGE.rows / picture.height);
  for (let scale = fitting; ; scale *= SHRINK) {
    const mask = traced(picture, scale);
    if (mask.edges.flat().length <= IMAGE.edges) return mask;
  }
}
