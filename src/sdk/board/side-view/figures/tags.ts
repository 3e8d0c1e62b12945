// Draws the worms' name tags, which keep their size on screen.

import { clamp } from "../../../game/math.ts";
import { drawLayers, drawPlaced, type Layer } from "../../drawing/layers.ts";
import { colourOf, symbolOf } from "../../teams.ts";
import type { Point } from "../../viewport/camera.ts";
import { artLoaded, type Context2D } from "../../viewport/canvas.ts";
import { pixelRatio } from "../../viewport/resolution.ts";
import { fillShape, setFont } from "../shapes.ts";
import type { Sight } from "../sight.ts";
import { FLAME } from "./props.ts";
import { copyStamp, nameOf, PICTURE_AREA } from "./stamps.ts";

/** The point x, y is the top of the worm's hat. */
export interface Tag extends Point {
  seat: number;
  name: string;
  hp: number;
  isActive: boolean;
  /** This picture is shown above the tag. */
  badge?: readonly Layer[];
}

/** These are in pixels. A tag that points off the screen keeps `inset` from the controls above and below. */
const TAG = { height: 18, padding: 27, inset: 110 };
const FONT_SIZE = 12;
/** Tags are larger on a screen whose shorter side has this many pixels. */
const LARGE_SCREEN = { side: 600, scale: 1.25 };
/** At each edge of the screen, the tags of this many worms that are out of sight point to them. */
const MOST_POINTERS = 3;

/** A tag's box is in pixels, and x, y is its middle. */
interface Placed extends Point {
  tag: Tag;
  name: string;
  width: number;
  /** It points left at -1, and right at 1. */
  points: number;
}

/** Paints a tag around the origin. */
function paintTag(ctx: Context2D, { tag, name, width, points }: Placed): void {
  const left = -width / 2;
  setFont(ctx, FONT_SIZE);
  if (points) {
    const edge = (points * width) / 2;
    fillShape(
      ctx,
      [
        { x: edge, y: -6 },
        { x: edge + 8 * points, y: 0 },
        { x: edge, y: 6 },
      ],
      "#fffaf0",
    );
  }
  ctx.beginPath();
  ctx.roundRect(left - 1.5, -TAG.height / 2 - 1.5, width + 3, TAG.height + 3, 8.5);
  ctx.fillStyle = "#fffaf0";
  ctx.fill();
  ctx.beginPath();
  ctx.roundRect(left, -TAG.height / 2, width, TAG.height, 7);
  ctx.fillStyle = colourOf(tag.seat);
  ctx.fill();
  drawPlaced(ctx, [[symbolOf(tag.seat), "#fff"]], { x: left + 10, y: 0 }, 4.6);
  Object.assign(ctx, { fillStyle: "#fff", textAlign: "left" });
  ctx.fillText(name, left + 18, 4.2);
  Object.assign(ctx, { fillStyle: "#ffe066", textAlign: "right" });
  ctx.fillText(String(tag.hp), left + width - 6, 4.2);
}

/** `scale` is the size of a tag's pixel in the canvas's pixels. */
function drawTag(ctx: Context2D, placed: Placed, scale: number): void {
  const { tag, name, width, points } = placed;
  const [x, y] = [placed.x * scale, placed.y * scale];
  const area = { left: -width / 2 - 9, top: -11, right: width / 2 + 9, bottom: 11 };
  // The text is painted again once its font has loaded.
  const key = ["tag", tag.seat, tag.hp, points, artLoaded.peek(), name].join();
  copyStamp(ctx, key, area, { x, y, scale }, (own) => paintTag(own, placed));
  const badge = tag.isActive ? FLAME : tag.badge;
  if (!badge || points) return;
  const above = { x, y: y - 22 * scale, scale: scale * (tag.isActive ? 0.85 : 0.5) };
  copyStamp(ctx, nameOf(badge), PICTURE_AREA, above, (own) => drawLayers(own, badge));
}

/** A pointer is the tag of a worm that is out of sight. The point x, y is its middle, in the world. */
export interface Pointer extends Point {
  target: Point;
}

/** Where tags would overlap, the later one leaves out its name, and then moves up. */
export function drawTags(ctx: Context2D, sight: Sight, tags: Tag[]): Pointer[] {
  const { left, top, right, bottom } = sight;
  const isLarge = Math.min(right - left, bottom - top) > LARGE_SCREEN.side * sight.pixel;
  const enlarged = isLarge ? LARGE_SCREEN.scale : 1;
  const pixel = sight.pixel * enlarged;
  const screen = { width: (right - left) / pixel, height: (bottom - top) / pixel };
  const inset = Math.min(TAG.inset, screen.height / 3);
  const placed: Placed[] = [];
  const overlaps = (one: Placed): boolean =>
    placed.some(
      ({ x, y, width }) =>
        Math.abs(x - one.x) < (width + one.width) / 2 + 3 && Math.abs(y - one.y) < TAG.height + 3,
    );
  const coversWorm = (one: Placed): boolean =>
    placed.some(
      ({ x, y, points }) =>
        !points && Math.abs(x - one.x) < one.width / 2 + 24 && Math.abs(y + 16 - one.y) < 58,
    );
  const place = (tag: Tag, name: string, points: number): Placed => {
    const width = ctx.measureText(`${name} ${tag.hp}`).width + TAG.padding - (name ? 0 : 5);
    const margin = width / 2 + (points ? 11 : 3);
    const x = clamp((tag.x - left) / pixel, margin, screen.width - margin);
    const y = (tag.y - top) / pixel - 15;
    return { tag, name, width, points, x, y: points ? clamp(y, inset, screen.height - inset) : y };
  };

  ctx.save();
  const scale = pixelRatio() * enlarged;
  ctx.resetTransform();
  setFont(ctx, FONT_SIZE);
  // The active worm's tag is placed first, and those of the furthest worms last.
  const rank = (tag: Tag): number => Math.max(tag.isActive ? -1 : 0, left - tag.x, tag.x - right);
  for (const tag of [...tags].sort((a, b) => rank(a) - rank(b))) {
    const points = tag.x < left ? -1 : Number(tag.x > right);
    if (points && placed.filter((one) => one.points === points).length >= MOST_POINTERS) continue;
    let one = place(tag, points ? "" : tag.name, points);
    if (overlaps(one)) one = place(tag, "", points);
    const isBlocked = (): boolean => overlaps(one) || (points !== 0 && coversWorm(one));
    while (isBlocked()) one.y -= 4;
    // A pointer that would end up under the controls goes down instead.
    if (points && one.y < inset / 2 + TAG.height) one.y = inset;
    while (isBlocked()) one.y += 4;
    placed.push(one);
  }
  for (const one of placed.reverse()) drawTag(ctx, one, scale);
  ctx.restore();
  return placed
    .filter(({ points }) => points)
    .map(({ x, y, tag }) => ({ x: left + x * pixel, y: top + y * pixel, target: tag }));
}
