import type { Point } from "../viewport/camera.ts";
import type { Context2D } from "../viewport/canvas.ts";
import { offscreen } from "../viewport/offscreen.ts";
import { type Instance, spriteOf } from "./sprite-cache.ts";
import type { Sprite } from "./worker.ts";

/** A pose says where an instance stands in the world, and how it is changed for one frame. */
export interface Pose extends Point {
  /** This stretches the sprite, so it should stay near 1. */
  size?: number;
  opacity?: number;
  /** From 0 to 1, this turns the instance white. */
  flash?: number;
  /** From 0 to 1, this turns the instance grey. */
  dim?: number;
}

const tinted = new WeakMap<Sprite, Record<string, HTMLCanvasElement>>();

/** Returns the sprite in one colour, which is laid over it to tint it. */
function filled(sprite: Sprite, colour: string): HTMLCanvasElement {
  const known = tinted.get(sprite) ?? {};
  if (known[colour]) return known[colour];
  const [canvas, ctx] = offscreen(sprite.width, sprite.height);
  if (ctx) {
    ctx.drawImage(sprite.bitmap, 0, 0);
    Object.assign(ctx, { globalCompositeOperation: "source-in", fillStyle: colour });
    ctx.fillRect(0, 0, sprite.width, sprite.height);
  }
  tinted.set(sprite, { ...known, [colour]: canvas });
  return canvas;
}

/** A sprite is resized once it has been drawn this often at one scale. Fewer uses would not repay the work. */
const USES_BEFORE_RESIZING = 4;
const resized = new WeakMap<Sprite, { scale: number; uses: number; picture?: HTMLCanvasElement }>();

/** Returns a copy of the sprite at a smaller scale, or nothing until the sprite has been used enough. */
function shrunk(sprite: Sprite, scale: number): HTMLCanvasElement | undefined {
  let known = resized.get(sprite);
  if (known?.scale !== scale) {
    if (known?.picture) known.picture.width = 0;
    known = { scale, uses: 0 };
    resized.set(sprite, known);
  }
  if (++known.uses !== USES_BEFORE_RESIZING) return known.picture;
  const share = scale / sprite.scale;
  const [width, height] = [sprite.width * share, sprite.height * share];
  const [canvas, ctx] = offscreen(Math.ceil(width), Math.ceil(height));
  ctx?.drawImage(sprite.bitmap, 0, 0, width, height);
  known.picture = ctx ? canvas : undefined;
  return known.picture;
}

/** Draws instances on a context that is set to world units. It must be made anew when the transform changes. */
export class SpritePainter {
  readonly ctx: Context2D;
  /** This is in the canvas's pixels per world unit. */
  readonly scale: number;
  readonly #origin: Point;

  constructor(ctx: Context2D) {
    const { a, e, f } = ctx.getTransform();
    this.ctx = ctx;
    this.scale = a;
    this.#origin = { x: e, y: f };
  }

  /** Returns the sprite that it drew, or undefined if none is ready. */
  draw(instance: Instance, pose: Pose): Sprite | undefined {
    const { size = 1, opacity = 1, flash = 0, dim = 0 } = pose;
    const sprite = spriteOf(instance, this.scale);
    if (!sprite) return undefined;
    const { ctx, scale } = this;
    // Copying a picture pixel for pixel is about three times as quick as scaling it.
    const fits = Math.abs(sprite.scale / scale - 1) < 0.01;
    const exact =
      size === 1 && (fits ? sprite.bitmap : sprite.scale > scale && shrunk(sprite, scale));
    const stretch = size / (fits ? scale : sprite.scale);
    const { x, y } = this.snap({
      x: pose.x + sprite.left * stretch,
      y: pose.y + sprite.top * stretch,
    });
    const overlay = (image: CanvasImageSource, alpha: number): void => {
      ctx.globalAlpha = alpha;
      ctx.drawImage(image, x, y, sprite.width * stretch, sprite.height * stretch);
    };
    if (exact) {
      ctx.globalAlpha = opacity;
      ctx.imageSmoothingEnabled = false;
      ctx.drawImage(exact, x, y, exact.width / scale, exact.height / scale);
      ctx.imageSmoothingEnabled = true;
    } else overlay(sprite.bitmap, opacity);
    if (dim > 0) overlay(filled(sprite, "#6f6a86"), opacity * dim);
    if (flash > 0) overlay(filled(sprite, "#fff"), opacity * flash);
    ctx.globalAlpha = 1;
    return sprite;
  }

  /** Returns the nearest point that lies on a whole pixel, where a picture stays sharp. */
  snap({ x, y }: Point): Point {
    const { scale } = this;
    const origin = this.#origin;
    return {
      x: (Math.round(x * scale + origin.x) - origin.x) / scale,
      y: (Math.round(y * scale + origin.y) - origin.y) / scale,
    };
  }
}
