import type { Point, Size } from "../../../../sdk/board/viewport/camera.ts";
import type { Context2D } from "../../../../sdk/board/viewport/canvas.ts";
import { offscreen } from "../../../../sdk/board/viewport/offscreen.ts";

/** A stamp's size is in world units, and it is painted around its middle. */
export interface Stamp extends Size {
  paint(ctx: Context2D): void;
}

/** Keeps small pictures at the exact size of the screen's pixels, because text and scaling are slow. */
export class Stamps {
  readonly #pictures = new Map<string, HTMLCanvasElement>();
  #transform = new DOMMatrix();
  #cacheKey: unknown;

  /** Starts a frame. All stamps are painted again if the scale or `cacheKey` has changed. */
  begin(ctx: Context2D, cacheKey: unknown): void {
    const transform = ctx.getTransform();
    if (transform.a !== this.#transform.a || cacheKey !== this.#cacheKey) {
      for (const picture of this.#pictures.values()) picture.width = 0;
      this.#pictures.clear();
    }
    [this.#transform, this.#cacheKey] = [transform, cacheKey];
  }

  draw(ctx: Context2D, name: string, { x, y }: Point, stamp: Stamp): void {
    const { a: scale, e, f } = this.#transform;
    const picture = this.#pictures.get(name) ?? this.#paint(name, stamp);
    const { width, height } = picture;
    const left = (Math.round(x * scale + e - width / 2) - e) / scale;
    const top = (Math.round(y * scale + f - height / 2) - f) / scale;
    ctx.imageSmoothingEnabled = false;
    ctx.drawImage(picture, left, top, width / scale, height / scale);
    ctx.imageSmoothingEnabled = true;
  }

  #paint(name: string, { width, height, paint }: Stamp): HTMLCanvasElement {
    const scale = this.#transform.a;
    const [picture, ctx] = offscreen(Math.ceil(width * scale), Math.ceil(height * scale));
    ctx?.transform(scale, 0, 0, scale, picture.width / 2, picture.height / 2);
    if (ctx) paint(ctx);
    this.#pictures.set(name, picture);
    return picture;
  }
}
