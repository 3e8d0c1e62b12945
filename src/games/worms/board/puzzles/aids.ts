// Draws what helps a pupil to measure: a grid of metres, the worm's heading, earlier shots and the goals.
import { drawPlaced, type Layer, oval } from "../../../../sdk/board/drawing/layers.ts";
import { drawDottedPath, drawTrail } from "../../../../sdk/board/side-view/figures/aiming.ts";
import { drawCaption, drawDot } from "../../../../sdk/board/side-view/figures/effects.ts";
import type { Context2D } from "../../../../sdk/board/viewport/canvas.ts";
import { pointAt } from "../../rules/physics/ballistics.ts";
import { along, rayOf } from "../../rules/physics/geometry.ts";
import type { Disc, Event, Level, Worm } from "../../rules/types.ts";
import { ART } from "../art.ts";
import { drawn, unitsPerMetre } from "../drawing/landscape.ts";

const PATH_POINTS = 40;
const APPLE_RADIUS = 0.38;
/** The arrow of the heading ends this many metres from the worm's middle. */
const ARROW_LENGTH = 1.7;
const ARROW: Layer[] = [["M8 0L-6-8L-3 0L-6 8Z", "#ffe066", "#2d2440", 3]];
const TARGET: Layer[] = [
  [`${oval(0, 0, 20)}M0-26V-15M0 26V15M-26 0H-15M26 0H15`, "none", "#fff", 5.5],
  [`${oval(0, 0, 20)}M0-26V-15M0 26V15M-26 0H-15M26 0H15`, "none", "#e02b3c", 2.6],
];

/** The lines pass through the middle of `origin`, and are numbered with their distance from it. */
export function drawGrid(ctx: Context2D, level: Level, origin: Disc, pixel: number): void {
  const units = unitsPerMetre(level);
  const zero = drawn(level, origin);
  const [width, height] = [level.width * units, level.height * units];
  const linesOf = (start: number, end: number): number[] =>
    Array.from({ length: Math.ceil(end / units) }, (_, line) => (start % units) + line * units);
  const [columns, rows] = [linesOf(zero.x, width), linesOf(zero.y, height)];
  ctx.beginPath();
  for (const x of columns) ctx.rect(x, 0, pixel, height);
  for (const y of rows) ctx.rect(0, y, width, pixel);
  ctx.fillStyle = "#ffffff4d";
  ctx.fill();
  const every = units / pixel < 20 ? 2 : 1;
  const label = (distance: number, x: number, y: number): void => {
    const metres = Math.round(distance / units);
    if (metres % every === 0) drawCaption(ctx, String(metres), { x, y }, 11 * pixel);
  };
  for (const x of columns) label(x - zero.x, x, height - 8 * pixel);
  for (const y of rows) if (y < zero.y + 1) label(zero.y - y, -7 * pixel, y);
}

export function drawHeading(ctx: Context2D, level: Level, worm: Worm, pixel: number): void {
  const pointOf = (metres: number) => drawn(level, along(rayOf(worm, worm.heading), metres));
  drawTrail(ctx, [pointOf(worm.radius), pointOf(ARROW_LENGTH)], 0.7 * pixel);
  drawPlaced(ctx, ARROW, pointOf(ARROW_LENGTH), pixel, -worm.heading);
}

/** Shows the line along which the program looks, at an angle to the worm's heading. */
export function drawGaze(
  ctx: Context2D,
  level: Level,
  worm: Worm,
  angle: number,
  pixel: number,
): void {
  const end = along(rayOf(worm, worm.heading + angle), level.width);
  drawDottedPath(ctx, [drawn(level, worm), drawn(level, end)], 0.7 * pixel, "#62d0d8");
}

/** Shows where earlier shots and jumps went, so that the next try can be aimed better. */
export function drawFlights(ctx: Context2D, level: Level, events: Event[], pixel: number): void {
  for (const event of events) {
    if (event.type !== "fired" && event.type !== "jumped") continue;
    const { flight } = event;
    const path = Array.from({ length: PATH_POINTS + 1 }, (_, step) =>
      drawn(level, pointAt(level.figures, flight, (flight.seconds * step) / PATH_POINTS)),
    );
    drawDottedPath(ctx, path, 0.6 * pixel, event.type === "fired" ? "#ff9f5a" : "#fff");
  }
}

export function drawTarget(ctx: Context2D, level: Level, disc: Disc): void {
  drawPlaced(ctx, TARGET, drawn(level, disc), (disc.radius * unitsPerMetre(level)) / 15);
}

/** An apple is a goal here, so it is drawn larger than it is, and in a light of its own. */
export function drawApple(ctx: Context2D, level: Level, { x, y, radius }: Disc): void {
  const units = unitsPerMetre(level);
  const place = drawn(level, { x, y: y - radius + APPLE_RADIUS });
  drawDot(ctx, place, 1.7 * APPLE_RADIUS * units, "#ffe06699");
  drawPlaced(ctx, ART.apple, place, (APPLE_RADIUS * units) / 17);
}
