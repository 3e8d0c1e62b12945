// Draws the sky, the ground and the sea. The canvas's y axis points down, so a height h is drawn at
// level.height - h.

import { drawDisc } from "../../../../sdk/board/drawing/paint.ts";
import { drawPicture } from "../../../../sdk/board/drawing/pictures.ts";
import { noiseAt } from "../../../../sdk/board/solids/vector.ts";
import { CachedLayer, fillArea } from "../../../../sdk/board/viewport/cached-layer.ts";
import type { Area, Camera } from "../../../../sdk/board/viewport/camera.ts";
import { artLoaded, type Context2D } from "../../../../sdk/board/viewport/canvas.ts";
import { offscreen } from "../../../../sdk/board/viewport/offscreen.ts";
import { edgesUpTo } from "../../../../sdk/game/side-view/edges.ts";
import type { Level, Point } from "../../rules/types.ts";
import { ART, THEMES } from "../art.ts";
import { outlineOf, smoothed } from "./outline.ts";

/** Each layer of the ground starts this many metres below the surface. */
const LAYER_DEPTHS = [0, 0.2, 0.9, 1.9];
const BITMAP = { perMetre: 80, longestSide: 4000, pixels: 5e6 };
/**
 * Cells smaller than this many metres are the pixels of a picture, so their outline is smoothed.
 */
const FINE_CELL = 0.15;
/** `apart` and `room` are in metres. */
const PLANTS = { apart: 0.7, mostColumns: 150, room: 1.2, chance: 0.24 };
const PEBBLES = 260;
const HILL_STEP = 0.25;

export interface Landscape {
  level: Level;
  ground: HTMLCanvasElement;
  plants: Point[];
  layer: CachedLayer;
}

export function flipY({ height }: Level, { x, y }: Point): Point {
  return { x, y: height - y };
}

function borderOf({ edges, cellSize }: Level): Path2D {
  const border = new Path2D();
  for (const loop of outlineOf(edges)) {
    for (const [index, { x, y }] of (cellSize < FINE_CELL ? smoothed(loop) : loop).entries())
      border[index === 0 ? "moveTo" : "lineTo"](x * cellSize, y * cellSize);
    border.closePath();
  }
  return border;
}

/** Paints the ground into a bitmap. This is done once, because the terrain never changes. */
export function paintGround(level: Level): HTMLCanvasElement {
  const { width, height } = level;
  const scale = Math.min(
    BITMAP.perMetre,
    BITMAP.longestSide / Math.max(width, height),
    Math.sqrt(BITMAP.pixels / (width * height)),
  );
  const [canvas, ctx] = offscreen(Math.ceil(width * scale), Math.ceil(height * scale));
  if (!ctx) return canvas;
  ctx.scale(canvas.width / width, canvas.height / height);
  const border = borderOf(level);
  for (const [index, colour] of THEMES[level.landscape].layers.entries()) {
    ctx.save();
    ctx.translate(0, LAYER_DEPTHS[index] ?? 0);
    ctx.fillStyle = colour;
    ctx.fill(border);
    ctx.restore();
    ctx.globalCompositeOperation = "source-atop";
  }
  for (let pebble = 0; pebble < PEBBLES; pebble++) {
    const [x, y] = [noiseAt(pebble) * width, noiseAt(pebble, 1) * height];
    drawDisc(ctx, x, y, 0.04 + 0.1 * noiseAt(pebble, 2), pebble % 2 ? "#00000016" : "#ffffff1c");
  }
  Object.assign(ctx, { strokeStyle: "#0004", lineWidth: 0.07, lineJoin: "round" });
  ctx.stroke(border);
  return canvas;
}

/** Finds the points of ground at `x` that have room for a plant above them, in the canvas's coordinates. */
function surfacesAt({ cellSize, edges }: Level, x: number): Point[] {
  const surfaces: Point[] = [];
  let room = 0;
  for (const [index, row] of edges.entries()) {
    const solid = edgesUpTo(row, x / cellSize) % 2 === 1;
    if (solid && room >= PLANTS.room) surfaces.push({ x, y: index * cellSize });
    room = solid ? 0 : room + cellSize;
  }
  return surfaces;
}

function plantsOf(level: Level): Point[] {
  if (THEMES[level.landscape].plants.length === 0) return [];
  const apart = Math.max(PLANTS.apart, level.width / PLANTS.mostColumns);
  return Array.from(
    { length: Math.floor(level.width / apart) },
    (_, index) => (index + 0.5) * apart,
  )
    .flatMap((x) => surfacesAt(level, x))
    .filter(({ x, y }) => noiseAt(x, y) < PLANTS.chance);
}

export function landscapeOf(level: Level): Landscape {
  const plants = plantsOf(level);
  return { level, ground: paintGround(level), plants, layer: new CachedLayer({ opaque: true }) };
}

/** Draws clouds and distant hills. */
function drawBackground(
  ctx: Context2D,
  { width, height, landscape }: Level,
  { left, right, bottom }: Area,
): void {
  const cave = landscape === "cavern";
  ctx.globalAlpha = 0.6;
  for (let cloud = 0; !cave && cloud < width / 3 && cloud < 40; cloud++) {
    const x = cloud * 3.4 + 2 * noiseAt(cloud);
    const y = height * (0.08 + 0.36 * noiseAt(cloud, 1));
    drawPicture(ctx, ART.cloud, x, y, 1.3 + 1.2 * noiseAt(cloud, 2));
  }
  ctx.globalAlpha = 1;
  ctx.fillStyle = cave ? "#0000001f" : "#3a5a8c26";
  for (const range of [1, 2]) {
    ctx.beginPath();
    ctx.moveTo(Math.floor(left), bottom + height);
    for (let x = Math.floor(left); x <= Math.ceil(right); x += HILL_STEP) {
      const place = x + 7 * range;
      const rise = 0.07 * Math.sin(place * 0.45) + 0.03 * Math.sin(place * 1.1);
      ctx.lineTo(x, height * (0.45 + 0.1 * range - rise));
    }
    ctx.lineTo(Math.ceil(right), bottom + height);
    ctx.fill();
  }
}

function paintLandscape(
  ctx: Context2D,
  { level, ground, plants }: Landscape,
  sky: readonly string[],
  area: Area,
): void {
  const theme = THEMES[level.landscape];
  const gradient = ctx.createLinearGradient(0, 0, 0, level.height * 0.8);
  for (const [stop, colour] of sky.entries()) gradient.addColorStop(stop, colour);
  fillArea(ctx, area, gradient);
  drawBackground(ctx, level, area);
  ctx.globalAlpha = 0.75;
  for (const [index, { x, y }] of plants.entries()) {
    const size = level.landscape === "cavern" ? 0.4 : 1 + 0.6 * noiseAt(x);
    drawPicture(ctx, theme.plants[index % theme.plants.length] ?? "", x, y - 0.33 * size, size);
  }
  ctx.globalAlpha = 1;
  ctx.drawImage(ground, 0, 0, level.width, level.height);
}

export function drawLandscape(ctx: Context2D, landscape: Landscape): void {
  const theme = THEMES[landscape.level.landscape];
  const sky = matchMedia("(prefers-color-scheme: dark)").matches ? theme.night : theme.sky;
  landscape.layer.draw(ctx, `${sky} ${artLoaded.peek()}`, (layer, area) =>
    paintLandscape(layer, landscape, sky, area),
  );
}

/** Draws what lies outside the world, which is solid rock around a cavern and otherwise the sea. */
export function drawSurroundings(
  ctx: Context2D,
  { width, height, landscape }: Level,
  camera: Camera,
): void {
  const { left, top, right, bottom } = camera.visible;
  ctx.beginPath();
  ctx.rect(left, top, right - left, bottom - top);
  if (landscape === "cavern") {
    ctx.rect(0.08, 1.9, width - 0.16, height - 1.98);
    ctx.fillStyle = THEMES.cavern.layers[3];
    ctx.fill("evenodd");
    return;
  }
  ctx.rect(0, 0, width, height);
  ctx.fillStyle = "#10204026";
  ctx.fill("evenodd");
  const swell = Math.min(0.45, height / 28);
  for (const [wave, colour] of ["#3fa2e899", "#1f76c9"].entries()) {
    ctx.beginPath();
    ctx.moveTo(left, bottom + height);
    for (let step = 0; step <= 160; step++) {
      const x = left + ((right - left) * step) / 160;
      ctx.lineTo(x, height - swell * (1 - 0.6 * wave + 0.15 * Math.sin(4 * x + 2 * wave)));
    }
    ctx.lineTo(right, bottom + height);
    ctx.fillStyle = colour;
    ctx.fill();
  }
}
