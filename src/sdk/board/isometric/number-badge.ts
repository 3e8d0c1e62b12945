// Draws a unit's hit points. Outlined shapes and text are slow to paint, so each badge is painted once.
import { at } from "../../game/json.ts";
import { PALETTE } from "../solids/palette.ts";
import { type Pair, polygon } from "../solids/vector.ts";
import { scaleFor } from "../sprites/sprite-cache.ts";
import type { SpritePainter } from "../sprites/sprite-painter.ts";
import { SYMBOLS, teamOf } from "../teams.ts";
import type { Point } from "../viewport/camera.ts";
import type { Context2D } from "../viewport/canvas.ts";
import { offscreen } from "../viewport/offscreen.ts";
import { drawText } from "./markers.ts";
import { fillPolygons } from "./polygons.ts";

const MONSTER_SHAPE = [polygon(6, 1.05)];
/** A badge fits a square of this many world units. */
const EXTENT = 40;

const painted = new Map<string, HTMLCanvasElement>();
document.fonts.addEventListener("loadingdone", () => painted.clear());

function paint(ctx: Context2D, seat: number | null, text: string, textColour: string): void {
  const team = seat === null ? null : teamOf(seat);
  const shape = team ? at(SYMBOLS, team.symbol) : MONSTER_SHAPE;
  // A shape other than the circle and the square needs more room for two digits.
  const radius = team && team.symbol !== 0 && team.symbol !== 2 ? 12 : 10.5;
  const pieces = shape.map((piece) =>
    piece.map(([u, v]: Pair) => ({ x: u * radius, y: -v * radius })),
  );
  fillPolygons(ctx, pieces, "#fff", 4.8);
  fillPolygons(ctx, pieces, team?.dark ?? PALETTE.ink, 2.9);
  drawText(ctx, text, { x: 0, y: 0 }, 17, textColour);
}

/** Draws a number in a seat's own shape and colour. Without a seat, the shape is a dark hexagon. */
export function drawNumberBadge(
  painter: SpritePainter,
  seat: number | null,
  text: string,
  centre: Point,
  textColour: string,
): void {
  const scale = scaleFor(painter.scale);
  const key = `${seat} ${text} ${textColour} ${scale}`;
  let picture = painted.get(key);
  if (!picture) {
    const pixels = Math.round(EXTENT * scale);
    const [canvas, ctx] = offscreen(pixels, pixels);
    if (!ctx) return;
    ctx.transform(scale, 0, 0, scale, pixels / 2, pixels / 2);
    paint(ctx, seat, text, textColour);
    picture = canvas;
    painted.set(key, picture);
  }
  const { x, y } = painter.snap({ x: centre.x - EXTENT / 2, y: centre.y - EXTENT / 2 });
  painter.ctx.drawImage(picture, x, y, EXTENT, EXTENT);
}
