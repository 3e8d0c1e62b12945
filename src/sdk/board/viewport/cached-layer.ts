import type { Area } from "./camera.ts";
import type { Context2D } from "./canvas.ts";
import { offscreen } from "./offscreen.ts";

/** This size is in the canvas's own pixels. */
const TILE_SIZE = 384;

interface Tile {
  ctx: Context2D;
  /** This says which part of the world the tile holds. It is "" if the tile is out of date. */
  place: string;
}

/** Paints in world units. What lies outside `area` may be left out. */
type Painter = (ctx: Context2D, area: Area) => void;

/**
 * Caches a layer that is costly to paint and seldom changes. It is kept in tiles, so that a pan
 * only copies pixels. The tiles are reused, because Safari is slow to free canvases and caps their
 * total size.
 */
export class CachedLayer {
  readonly #tiles = new Map<string, Tile>();
  #cacheKey: unknown;
  #zoom = 0;
  readonly #opaque: boolean;
  /** An opaque layer first keeps one picture of the screen, which is much quicker to paint than its tiles. */
  #still: Tile | undefined;

  /** An opaque layer must paint every pixel, and is faster to copy. */
  constructor({ opaque = false } = {}) {
    this.#opaque = opaque;
  }

  /**
   * Draws the layer. It calls `paint` again when `cacheKey` changes, or when more of the world
   * becomes visible.
   */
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
    const copy = (tile: Tile | undefined, x: number, y: number): void => {
      if (!tile) return;
      if (tile.place !== `${x} ${y}`) {
        tile.place = `${x} ${y}`;
        tile.ctx.clearRect(0, 0, tile.ctx.canvas.width, tile.ctx.canvas.height);
        paintAt(tile.ctx, x, y);
      }
      ctx.drawImage(tile.ctx.canvas, x - left, y - top);
    };

    const isOutdated = cacheKey !== this.#cacheKey || zoom !== this.#zoom;
    [this.#cacheKey, this.#zoom] = [cacheKey, zoom];
    const still = this.#opaque ? this.#stillOf(width, height) : undefined;
    if (isOutdated) for (const tile of [...this.#tiles.values(), still]) if (tile) tile.place = "";
    ctx.save();
    ctx.resetTransform();
    if (still && (isOutdated || still.place === `${left} ${top}`)) copy(still, left, top);
    // During a pinch or an animation, a tile would be valid for only one frame.
    else if (isOutdated) paintAt(ctx, left, top);
    else {
      for (const [y, row] of spans(top, height))
        for (const [x, column] of spans(left, width)) copy(this.#tile(`${column} ${row}`), x, y);
    }
    ctx.restore();
  }

  #stillOf(width: number, height: number): Tile | undefined {
    const canvas = this.#still?.ctx.canvas;
    if (canvas?.width !== width || canvas.height !== height) {
      const [, ctx] = offscreen(width, height, { alpha: false });
      this.#still = ctx ? { ctx, place: "" } : undefined;
    }
    return this.#still;
  }

  #tile(slot: string): Tile | undefined {
    if (!this.#tiles.has(slot)) {
      const [, ctx] = offscreen(TILE_SIZE, TILE_SIZE, { alpha: !this.#opaque });
      if (ctx) this.#tiles.set(slot, { ctx, place: "" });
    }
    return this.#tiles.get(slot);
  }
}

/**
 * Returns the start and the slot of each tile that covers a range. Visible tiles never share a
 * slot.
 */
function spans(start: number, length: number): [number, number][] {
  const slots = Math.ceil(length / TILE_SIZE) + 1;
  const found: [number, number][] = [];
  for (let index = Math.floor(start / TILE_SIZE); index * TILE_SIZE < start + length; index++)
    found.push([index * TILE_SIZE, ((index % slots) + slots) % slots]);
  return found;
}
