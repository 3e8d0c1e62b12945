// Draws pictures from the art packages. A board imports one like this: `import hut from
// "art:emoji/hut"`.
import { artLoaded } from "../viewport/canvas.ts";
import { offscreen } from "../viewport/offscreen.ts";

const PIXELS = 160;
const bitmaps = new Map<string, Map<string, HTMLCanvasElement | null>>();

/** Returns a URL for an `<img>`. `tint` colours a one-colour icon. */
export function pictureUrl(svg: string, tint = "#fff"): string {
  const sized = svg.replace("<svg", `<svg width="${PIXELS}" height="${PIXELS}" color="${tint}"`);
  return `data:image/svg+xml,${encodeURIComponent(sized)}`;
}

/**
 * Rasterises a picture once, because drawing an SVG image in every frame is too slow on a phone.
 */
function bitmapOf(svg: string, tint: string): HTMLCanvasElement | null {
  const tints = bitmaps.get(svg) ?? new Map<string, HTMLCanvasElement | null>();
  if (tints.has(tint)) return tints.get(tint) ?? null;
  bitmaps.set(svg, tints.set(tint, null));
  const image = new Image();
  image.onload = () => {
    const [canvas, ctx] = offscreen(PIXELS, PIXELS);
    ctx?.drawImage(image, 0, 0, PIXELS, PIXELS);
    tints.set(tint, canvas);
    artLoaded.value++;
  };
  image.src = pictureUrl(svg, tint);
  return null;
}

/** Draws a picture centred on x, y. */
export function drawPicture(
  ctx: CanvasRenderingContext2D,
  svg: string,
  x: number,
  y: number,
  size: number,
  tint = "#fff",
): void {
  const bitmap = bitmapOf(svg, tint);
  if (bitmap) ctx.drawImage(bitmap, x - size / 2, y - size / 2, size, size);
}
