import type { Area } from "./camera.ts";
import { CANVAS_REMOVED, type Context2D } from "./canvas.ts";
import { offscreen } from "./offscreen.ts";

/** This size is in the canvas's own pixels. */
const CHUNK_SIZE = 384;
/** This is the slot of the chunk that is as large as the screen. */
const SCREEN = "screen";

interface Chunk {
  ctx: Context2D;
  /** This says which part of the world the chunk holds. It is "" if the chunk is out of date. */
  place: string;
}

/** Paints in world units. What lies outside `area` may be left out. */
type Painter = (ctx: Context2D, area: Area) => void;

/**
 * Caches a layer that is costly to paint and seldom changes. It is kept in square chunks, so that a pan
 * only copies pixels. They are reused, and emptied when the board leaves the page, because Safari is slow
 * to free canvases and caps their total size.
 */
export class CachedLayer {
  readonly #chunks = new Map<string, Chunk>();
  readonly #opaque: boolean;
  #cacheKey: unknown;
  #zoom = 0;

  /** An opaque layer must paint every pixel, and is faster to copy. */
  constructor({ opaque = false } = {}) {
    this.#opaque = opaque;
  }

  /** Draws the layer. It calls `paint` again when `cacheKey` changes, or when more of the world becomes visible. */
  draw(ctx: Context2D, cacheKey: unknown, paint: Painter): void {
    const { a: zoom, e, f } = ctx.getTransform();
    const { width, height } = ctx.canvas;
    const [left, top] = [Math.round(-e), Math.round(-f)];
    const paintAt = (target: Context2D, x: number, y: number): void => {
      const [right, bottom] = [x + target.canvas.width, y + target.canvas.height];
      target.save();
      target.setTransform(zoom, 0, 0, zoom, -x, -y);
      paint(target, { left: x / zoom, top: y / zoom, right: right / zoom, bottom: bottom / zoom });
      target.restore();
    };
    /** Returns false if the browser has no memory for the chunk. */
    const copy = (chunk: Chunk | undefined, x: number, y: number): boolean => {
      if (!chunk) return false;
      if (chunk.place !== `${x} ${y}`) {
        chunk.place = `${x} ${y}`;
        chunk.ctx.clearRect(0, 0, chunk.ctx.canvas.width, chunk.ctx.canvas.height);
        paintAt(chunk.ctx, x, y);
      }
      ctx.drawImage(chunk.ctx.canvas, x - left, y - top);
      return true;
    };
    const copyAll = (): boolean =>
      spans(top, height).every(([y, row]) =>
        spans(left, width).every(([x, column]) =>
          copy(this.#chunk(`${column} ${row}`, CHUNK_SIZE, CHUNK_SIZE), x, y),
        ),
      );

    const isOutdated = cacheKey !== this.#cacheKey || zoom !== this.#zoom;
    [this.#cacheKey, this.#zoom] = [cacheKey, zoom];
    if (isOutdated) for (const chunk of this.#chunks.values()) chunk.place = "";
    ctx.canvas.addEventListener(CANVAS_REMOVED, this.#release);
    ctx.save();
    ctx.resetTransform();
    // Until the first pan, an opaque layer keeps one picture of the screen, which is much quicker to paint.
    const keepsScreen =
      this.#opaque && (isOutdated || this.#chunks.get(SCREEN)?.place === `${left} ${top}`);
    // During a pinch or an animation, a square chunk would be valid for only one frame.
    const isCopied = keepsScreen
      ? copy(this.#chunk(SCREEN, width, height), left, top)
      : !isOutdated && copyAll();
    if (!isCopied) paintAt(ctx, left, top);
    ctx.restore();
  }

  #chunk(slot: string, width: number, height: number): Chunk | undefined {
    const known = this.#chunks.get(slot);
    if (known?.ctx.canvas.width === width && known.ctx.canvas.height === height) return known;
    if (known) Object.assign(known.ctx.canvas, { width, height });
    const ctx = known?.ctx ?? offscreen(width, height, { alpha: !this.#opaque })[1];
    if (ctx) this.#chunks.set(slot, { ctx, place: "" });
    return this.#chunks.get(slot);
  }

  readonly #release = (): void => {
    for (const { ctx } of this.#chunks.values()) ctx.canvas.width = 0;
    this.#chunks.clear();
  };
}

/** Fills the area that a painter was given. */
export function fillArea(
  ctx: Context2D,
  { left, top, right, bottom }: Area,
  style: string | CanvasGradient,
): void {
  ctx.fillStyle = style;
  ctx.fillRect(left - 1, top - 1, right - left + 2, bottom - top + 2);
}

/** Returns the start and the slot of each chunk that covers a range. Visible chunks never share a slot. */
function spans(start: number, length: number): [number, number][] {
  const slots = Math.ceil(length / CHUNK_SIZE) + 1;
  const found: [number, number][] = [];
  for (let index = Math.floor(start / CHUNK_SIZE); index * CHUNK_SIZE < start + length; index++)
    found.push([index * CHUNK_SIZE, ((index % slots) + slots) % slots]);
  return found;
}
