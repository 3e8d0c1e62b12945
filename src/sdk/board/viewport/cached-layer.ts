import type { Area } from "./camera.ts";
import { CANVAS_REMOVED, type Context2D } from "./canvas.ts";
import { offscreen } from "./offscreen.ts";

/** No side of a chunk is longer than this many of the canvas's own pixels. */
const CHUNK_SIZE = 320;
/** This many more rows and columns are kept than the screen needs, so that a pan there and back paints little. */
const SPARE_CHUNKS = 2;
/** This is the slot of the chunk that is as large as the screen. */
const SCREEN = "screen";

/** An axis of the grid of chunks starts where the screen did, and divides the screen into `count` equal parts. */
interface Axis {
  start: number;
  step: number;
  count: number;
}

interface Chunk {
  ctx: Context2D;
  /** This says which part of the world the chunk holds. It is "" if the chunk is out of date. */
  place: string;
}

/** Paints in world units. What lies outside `area` may be left out. */
type Painter = (ctx: Context2D, area: Area) => void;

/**
 * Caches a layer that is costly to paint and seldom changes. It is kept in chunks, so that a pan only
 * copies pixels. An opaque layer starts with one chunk for the whole screen, which is quicker to paint,
 * and a pan adds small ones around it. Chunks are reused, and emptied when the board leaves the page,
 * because Safari is slow to free canvases and caps their total size.
 */
export class CachedLayer {
  readonly #chunks = new Map<string, Chunk>();
  readonly #opaque: boolean;
  #cacheKey: unknown;
  /** This names the zoom and the canvas's size. */
  #framing = "";
  #across = axisOf(0, 1);
  #down = axisOf(0, 1);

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
    const framing = `${zoom} ${width} ${height}`;
    const isOutdated = cacheKey !== this.#cacheKey || framing !== this.#framing;
    if (isOutdated) {
      [this.#cacheKey, this.#framing] = [cacheKey, framing];
      [this.#across, this.#down] = [axisOf(left, width), axisOf(top, height)];
      for (const chunk of this.#chunks.values()) chunk.place = "";
    }
    const [across, down] = [this.#across, this.#down];
    const copyScreen = (): boolean =>
      copy(
        this.#chunk(SCREEN, across.count * across.step, down.count * down.step),
        across.start,
        down.start,
      );
    const copyChunks = (): boolean =>
      spans(down, top, height).every((row) =>
        spans(across, left, width).every(
          (column) =>
            (this.#opaque && row.isInFirstScreen && column.isInFirstScreen) ||
            copy(
              this.#chunk(`${column.slot} ${row.slot}`, across.step, down.step),
              column.start,
              row.start,
            ),
        ),
      );

    ctx.canvas.addEventListener(CANVAS_REMOVED, this.#release);
    ctx.save();
    ctx.resetTransform();
    // During a pinch or an animation, small chunks would be valid for only one frame.
    const isCopied = (this.#opaque ? copyScreen() : !isOutdated) && copyChunks();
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

function axisOf(start: number, length: number): Axis {
  const count = Math.ceil(length / CHUNK_SIZE);
  return { start, count, step: Math.ceil(length / count) };
}

/** Lists the rows or columns that cover a range. Visible ones never share a slot. */
function spans(
  { start, step, count }: Axis,
  from: number,
  length: number,
): { start: number; slot: number; isInFirstScreen: boolean }[] {
  const slots = count + 1 + SPARE_CHUNKS;
  const first = Math.floor((from - start) / step);
  return Array.from({ length: Math.ceil((from + length - start) / step) - first }, (_, offset) => {
    const index = first + offset;
    return {
      start: start + index * step,
      slot: ((index % slots) + slots) % slots,
      isInFirstScreen: index >= 0 && index < count,
    };
  });
}
