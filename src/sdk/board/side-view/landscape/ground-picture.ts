// Keeps the ground as a bitmap, and repaints only what a new mark touches.
import { continues } from "../../../game/side-view/changes.ts";
import type { Area } from "../../viewport/camera.ts";
import type { Context2D } from "../../viewport/canvas.ts";
import { offscreen } from "../../viewport/offscreen.ts";
import { paintGround, type Shape, type Terrain, topOf } from "./ground.ts";
import { areaOf, type Mark, paintMark } from "./marks.ts";
import { THEMES } from "./themes.ts";

const BITMAP = { finest: 2.5, longestSide: 4000, pixels: 3.5e6 };
/** Tufts stand this far above the ground. */
const TUFT_HEIGHT = 12;
/** The water hides what is deeper below its surface than this. */
export const VISIBLE_DEPTH = 30;
/** A back wall starts `below` the surface, where at least `ground` lies under it. A bridge has none. */
const BACK_WALL = { below: 9, ground: 34 };

export class GroundPicture {
  readonly #terrain: Terrain;
  readonly #shape: Shape;
  #area: Area = { left: 0, top: 0, right: 1, bottom: 1 };
  #marks: readonly Mark[] = [];
  /** This holds the solid ground. */
  #front: Context2D | null = null;
  /** This holds the front with the back walls of its holes. It is made for the first mark. */
  #whole: Context2D | null = null;

  constructor(terrain: Terrain, shape: Shape) {
    this.#terrain = terrain;
    this.#shape = shape;
  }

  /** `marks` are all that the ground has, in order. */
  draw(ctx: Context2D, marks: readonly Mark[]): void {
    const isContinued = continues(marks, this.#marks);
    const fits = marks.slice(this.#marks.length).every((mark) => this.#holds(mark));
    if (!this.#front || !isContinued || !fits) this.#paintAfresh(marks);
    this.#add(marks.slice(this.#marks.length));
    this.#marks = marks;
    const { left, top, right, bottom } = this.#area;
    const picture = this.#whole ?? this.#front;
    if (picture) ctx.drawImage(picture.canvas, left, top, right - left, bottom - top);
  }

  /** Frees the bitmaps at once, because Safari is slow to, and caps their total size. */
  readonly release = (): void => {
    for (const ctx of [this.#front, this.#whole]) if (ctx) ctx.canvas.width = 0;
    [this.#front, this.#whole, this.#marks] = [null, null, []];
  };

  #holds(mark: Mark): boolean {
    const { left, top, right } = areaOf(mark);
    const area = this.#area;
    return mark.kind !== "girder" || (left >= area.left && top >= area.top && right <= area.right);
  }

  #paintAfresh(marks: readonly Mark[]): void {
    const { edges, cellSize, width, water } = this.#terrain;
    const ground = {
      left: 0,
      top: topOf(this.#terrain) - TUFT_HEIGHT,
      right: width,
      bottom: Math.min(edges.length * cellSize, water + VISIBLE_DEPTH),
    };
    const areas = [ground, ...marks.filter(({ kind }) => kind === "girder").map(areaOf)];
    this.release();
    this.#area = {
      left: Math.min(...areas.map(({ left }) => left)),
      top: Math.min(...areas.map(({ top }) => top)),
      right: Math.max(...areas.map(({ right }) => right)),
      bottom: ground.bottom,
    };
    this.#front = this.#newBitmap();
    if (this.#front) paintGround(this.#front, this.#terrain, this.#shape, ground);
  }

  /** Returns an empty bitmap of the area, which is drawn on in the world's units. */
  #newBitmap(): Context2D | null {
    const { left, top, right, bottom } = this.#area;
    const [width, height] = [right - left, bottom - top];
    const scale = Math.min(
      BITMAP.finest,
      BITMAP.longestSide / Math.max(width, height),
      Math.sqrt(BITMAP.pixels / (width * height)),
    );
    const [canvas, ctx] = offscreen(Math.ceil(width * scale), Math.ceil(height * scale));
    ctx?.scale(canvas.width / width, canvas.height / height);
    ctx?.translate(-left, -top);
    return ctx;
  }

  #add(marks: Mark[]): void {
    const front = this.#front;
    if (!front || marks.length === 0) return;
    for (const mark of marks) paintMark(front, mark);
    const changed = this.#whole && marks.length < 8 ? marks.map(areaOf) : [this.#area];
    this.#whole ??= this.#newBitmap();
    for (const area of changed) if (this.#whole) this.#compose(this.#whole, front, area);
  }

  #compose(ctx: Context2D, front: Context2D, area: Area): void {
    const { border } = this.#shape;
    const toPixels = ctx.getTransform();
    const from = toPixels.transformPoint({ x: area.left, y: area.top });
    const to = toPixels.transformPoint({ x: area.right, y: area.bottom });
    // A clip on whole pixels leaves no seam.
    const pixels = new Path2D();
    pixels.rect(
      Math.floor(from.x),
      Math.floor(from.y),
      Math.ceil(to.x - from.x),
      Math.ceil(to.y - from.y),
    );
    ctx.save();
    ctx.resetTransform();
    ctx.clip(pixels);
    ctx.clearRect(0, 0, ctx.canvas.width, ctx.canvas.height);
    ctx.setTransform(toPixels);
    ctx.fillStyle = THEMES[this.#terrain.theme].hollow;
    ctx.translate(0, BACK_WALL.below);
    ctx.fill(border);
    ctx.globalCompositeOperation = "destination-in";
    for (const [x, y] of [
      [-3, -BACK_WALL.below],
      [6, 0],
      [-3, -BACK_WALL.ground],
    ] as const) {
      ctx.translate(x, y);
      ctx.fill(border);
    }
    ctx.globalCompositeOperation = "source-over";
    ctx.resetTransform();
    ctx.drawImage(front.canvas, 0, 0);
    ctx.restore();
  }
}
