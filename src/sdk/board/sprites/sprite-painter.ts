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
    // A sprite that almost fits is copied pixel for pixel, which is much quicker than scaling it.
    const fits = Math.abs(sprite.scale / this.scale - 1) < 0.01;
    const stretch = size / (fits ? this.scale : sprite.scale);
    const { x, y } = this.snap({
      x: pose.x + sprite.left * stretch,
      y: pose.y + sprite.top * stretch,
    });
    const copy = (image: CanvasImageSource, alpha: number): void => {
      this.ctx.globalAlpha = alpha;
      this.ctx.drawImage(image, x, y, sprite.width * stretch, sprite.height * stretch);
    };
    copy(sprite.bitmap, opacity);
    if (dim > 0) copy(filled(sprite, "#6f6a86"), opacity * dim);
    if (flash > 0) copy(filled(sprite, "#fff"), opacity * flash);
    this.ctx.globalAlpha = 1;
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
