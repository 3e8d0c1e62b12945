import type { Area } from "./camera.ts";
import type { Pen } from "./canvas.ts";
import { offscreen } from "./offscreen.ts";

/** In the canvas's own pixels. */
const SIDE = 384;

interface Tile {
  pen: Pen;
  /** Which place of the world it holds, or "" if what it holds is out of date. */
  place: string;
}

/** Paints in world units. What lies outside `area` may be left out. */
type Painter = (pen: Pen, area: Area) => void;

/**
 * A layer that is costly to paint and seldom changes. It is kept in tiles, so that a pan only copies
 * pixels. The tiles are reused, because Safari is slow to free canvases and caps their total size.
 */
export class Layer {
  readonly #tiles = new Map<string, Tile>();
  #subject: unknown;
  #zoom = 0;

  /** Calls `paint` again when `subject` is another, or more of the world comes into sight. */
  draw(pen: Pen, subject: unknown, paint: Painter): void {
    const { a: zoom, e, f } = pen.getTransform();
    const { width, height } = pen.canvas;
    const area = (x: number, y: number, across: number, down: number): Area => ({
      left: x / zoom,
      top: y / zoom,
      right: (x + across) / zoom,
      bottom: (y + down) / zoom,
    });
    const [left, top] = [Math.round(-e), Math.round(-f)];
    pen.save();

    if (subject !== this.#subject || zoom !== this.#zoom) {
      // During a pinch a tile would last for one frame.
      [this.#subject, this.#zoom] = [subject, zoom];
      for (const tile of this.#tiles.values()) tile.place = "";
      pen.setTransform(zoom, 0, 0, zoom, -left, -top);
      paint(pen, area(left, top, width, height));
    } else {
      pen.resetTransform();
      for (const [y, row] of spans(top, height)) {
        for (const [x, column] of spans(left, width)) {
          const tile = this.#tile(`${column} ${row}`);
          if (!tile) continue;
          if (tile.place !== `${x} ${y}`) {
            tile.place = `${x} ${y}`;
            tile.pen.clearRect(0, 0, SIDE, SIDE);
            tile.pen.save();
            tile.pen.setTransform(zoom, 0, 0, zoom, -x, -y);
            paint(tile.pen, area(x, y, SIDE, SIDE));
            tile.pen.restore();
          }
          pen.drawImage(tile.pen.canvas, x - left, y - top);
        }
      }
    }
    pen.restore();
  }

  #tile(slot: string): Tile | undefined {
    if (!this.#tiles.has(slot)) {
      const [, pen] = offscreen(SIDE, SIDE);
      if (pen) this.#tiles.set(slot, { pen, place: "" });
    }
    return this.#tiles.get(slot);
  }
}

/** Where each tile that covers a stretch starts, and its slot. Tiles in sight never share a slot. */
function spans(start: number, length: number): [number, number][] {
  const slots = Math.ceil(length / SIDE) + 1;
  const found: [number, number][] = [];
  for (let index = Math.floor(start / SIDE); index * SIDE < start + length; index++)
    found.push([index * SIDE, ((index % slots) + slots) % slots]);
  return found;
}
