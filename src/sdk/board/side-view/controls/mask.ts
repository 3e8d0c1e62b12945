// Converts a picture into the rows of solid cells that a game's `image` option holds.
import { edgesOf, type Mask } from "../../../game/side-view/edges.ts";
import { offscreen } from "../../viewport/offscreen.ts";

const MIN_SOLID_ALPHA = 16;
const SHRINK = 0.7;

export interface MaskLimits {
  columns: number;
  rows: number;
  edges: number;
  /** A small picture is enlarged up to the limits, where the size of a cell is fixed. */
  enlarges?: boolean;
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

/** Returns the finest mask that fits the limits. */
export function maskOf(picture: ImageBitmap, limits: MaskLimits): Mask {
  const fitting = Math.min(limits.columns / picture.width, limits.rows / picture.height);
  for (let scale = limits.enlarges ? fitting : Math.min(1, fitting); ; scale *= SHRINK) {
    const mask = traced(picture, scale);
    if (mask.edges.flat().length <= limits.edges) return mask;
  }
}
