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
    const area = (x: number, y: number, across: number, down: number): Area => ({
      left: x / zoom,
      top: y / zoom,
      right: (x + across) / zoom,
      bottom: (y + down) / zoom,
    });
    const [left, top] = [Math.round(-e), Math.round(-f)];
    ctx.save();

    if (cacheKey !== this.#cacheKey || zoom !== this.#zoom) {
      // This frame is painted directly, because during a pinch a tile would be valid for only one
      // frame.
      [this.#cacheKey, this.#zoom] = [cacheKey, zoom];
      for (const tile of this.#tiles.values()) tile.place = "";
      ctx.setTransform(zoom, 0, 0, zoom, -left, -top);
      paint(ctx, area(left, top, width, height));
    } else {
      ctx.resetTransform();
      for (const [y, row] of spans(top, height)) {
        for (const [x, column] of spans(left, width)) {
          const tile = this.#tile(`${column} ${row}`);
          if (!tile) continue;
          if (tile.place !== `${x} ${y}`) {
            tile.place = `${x} ${y}`;
            tile.ctx.clearRect(0, 0, TILE_SIZE, TILE_SIZE);
            tile.ctx.save();
            tile.ctx.setTransform(zoom, 0, 0, zoom, -x, -y);
            paint(tile.ctx, area(x, y, TILE_SIZE, TILE_SIZE));
            tile.ctx.restore();
          }
          ctx.drawImage(tile.ctx.canvas, x - left, y - top);
        }
      }
    }
    ctx.restore();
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
