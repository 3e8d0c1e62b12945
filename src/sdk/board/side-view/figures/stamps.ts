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
  const { left, top, right, bottom } = area;
  const key = `${name} ${step}`;
  let stamp = stamps.get(key);
  if (!stamp) {
    const [canvas, own] = offscreen(
      Math.ceil((right - left) * scale),
      Math.ceil((bottom - top) * scale),
    );
    own?.setTransform(scale, 0, 0, scale, -left * scale, -top * scale);
    if (own) paint(own);
    if (stamps.size >= MOST_STAMPS) stamps.clear();
    stamps.set(key, canvas);
    stamp = canvas;
  }
  ctx.drawImage(stamp, left, top, stamp.width / scale, stamp.height / scale);
}

const PICTURE_AREA: Area = { left: -24, top: -24, right: 24, bottom: 24 };
const names = new Map<readonly Layer[], string>();

/** Draws a picture of which there are many, as a stamp. `layers` must be a constant. */
export function stampPicture(
  ctx: Context2D,
  layers: readonly Layer[],
  { x, y }: Point,
  size: number,
  area = PICTURE_AREA,
): void {
  const name = names.get(layers) ?? `picture ${names.size}`;
  names.set(layers, name);
  ctx.save();
  ctx.transform(size, 0, 0, size, x, y);
  drawStamp(ctx, name, area, (own) => drawLayers(own, layers));
  ctx.restore();
}
