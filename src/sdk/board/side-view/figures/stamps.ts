// A stamp is a small drawing that is kept as a bitmap, because copying it is much quicker than
// drawing its curves again in every frame.
import { drawLayers, type Layer } from "../../drawing/layers.ts";
import type { Area, Point } from "../../viewport/camera.ts";
import type { Context2D } from "../../viewport/canvas.ts";
import { offscreen } from "../../viewport/offscreen.ts";

/** Stamps are made at this many scales for each doubling, up to `largest`. Above that, curves are drawn. */
const SCALES = { perDoubling: 3, largest: 4.1 };
/** When there are this many stamps, they are all dropped. */
const MOST_STAMPS = 240;

const stamps = new Map<string, HTMLCanvasElement>();

function stampOf(
  name: string,
  { left, top, right, bottom }: Area,
  scale: number,
  paint: (ctx: Context2D) => void,
): HTMLCanvasElement {
  const key = `${name} ${scale}`;
  const known = stamps.get(key);
  if (known) return known;
  const [canvas, ctx] = offscreen(
    Math.ceil((right - left) * scale),
    Math.ceil((bottom - top) * scale),
  );
  ctx?.setTransform(scale, 0, 0, scale, -left * scale, -top * scale);
  if (ctx) paint(ctx);
  if (stamps.size >= MOST_STAMPS) stamps.clear();
  stamps.set(key, canvas);
  return canvas;
}

/** Draws what `paint` draws within `area`. The same `name` must always stand for the same drawing. */
export function drawStamp(
  ctx: Context2D,
  name: string,
  area: Area,
  paint: (ctx: Context2D) => void,
): void {
  const { a, b } = ctx.getTransform();
  const step = Math.ceil(SCALES.perDoubling * Math.log2(Math.hypot(a, b)));
  const scale = 2 ** (step / SCALES.perDoubling);
  if (scale > SCALES.largest) {
    paint(ctx);
    return;
  }
  const stamp = stampOf(name, area, scale, paint);
  ctx.drawImage(stamp, area.left, area.top, stamp.width / scale, stamp.height / scale);
}

export const PICTURE_AREA: Area = { left: -24, top: -24, right: 24, bottom: 24 };
const names = new Map<readonly Layer[], string>();

/** Returns the name of a picture's stamp. `layers` must be a constant. */
export function nameOf(layers: readonly Layer[]): string {
  const name = names.get(layers) ?? `picture ${names.size}`;
  names.set(layers, name);
  return name;
}

/** Draws a picture of which there are many, as a stamp. `layers` must be a constant. */
export function stampPicture(
  ctx: Context2D,
  layers: readonly Layer[],
  { x, y }: Point,
  size: number,
  area = PICTURE_AREA,
): void {
  ctx.save();
  ctx.transform(size, 0, 0, size, x, y);
  drawStamp(ctx, nameOf(layers), area, (own) => drawLayers(own, layers));
  ctx.restore();
}

/**
 * Draws something that keeps its size on screen, with its origin on the canvas's pixel nearest to x, y. The stamp is
 * made at exactly that `scale`, so it stays sharp, and its pixels are only copied.
 */
export function copyStamp(
  ctx: Context2D,
  name: string,
  area: Area,
  { x, y, scale }: Point & { scale: number },
  paint: (ctx: Context2D) => void,
): void {
  const [left, top] = [Math.round(x + area.left * scale), Math.round(y + area.top * scale)];
  const { width, height } = ctx.canvas;
  if (left > width || top > height || x + area.right * scale < 0 || y + area.bottom * scale < 0)
    return;
  ctx.drawImage(stampOf(name, area, scale, paint), left, top);
}
