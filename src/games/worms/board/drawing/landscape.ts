// Sky, ground and sea. The stage's y points down, so a height h is drawn at level.height - h.

import { drawDisc, speckle } from "../../../../sdk/board/drawing/paint.ts";
import { drawSprite } from "../../../../sdk/board/drawing/sprites.ts";
import type { Camera } from "../../../../sdk/board/stage/camera.ts";
import type { Pen } from "../../../../sdk/board/stage/canvas.ts";
import { Layer } from "../../../../sdk/board/stage/layer.ts";
import { offscreen } from "../../../../sdk/board/stage/offscreen.ts";
import { dropped } from "../../rules/terrain/collision.ts";
import { ledgesOf } from "../../rules/terrain/ledges.ts";
import type { Level, Point } from "../../rules/types.ts";
import { ART, LOOKS } from "../art.ts";
import { outlineOf, smoothed } from "./outline.ts";

/** In metres, below the surface. */
const LAYER_DEPTHS = [0, 0.2, 0.9, 1.9];
const BITMAP = { perMetre: 110, longestSide: 4000, pixels: 5e6 };
/** Cells smaller than this, in metres, are the pixels of a picture rather than blocks. */
const FINE_CELL = 0.15;
const PEBBLES = 260;

export interface Landscape {
  level: Level;
  ground: HTMLCanvasElement;
  plants: Point[];
  layers: { sky: Layer; ground: Layer };
}

export function flipped({ height }: Level, { x, y }: Point): Point {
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

/** Painted once: the terrain never changes. */
export function paintGround(level: Level): HTMLCanvasElement {
  const { width, height } = level;
  const scale = Math.min(
    BITMAP.perMetre,
    BITMAP.longestSide / Math.max(width, height),
    Math.sqrt(BITMAP.pixels / (width * height)),
  );
  const [canvas, pen] = offscreen(Math.ceil(width * scale), Math.ceil(height * scale));
  if (!pen) return canvas;
  pen.scale(canvas.width / width, canvas.height / height);
  const border = borderOf(level);
  for (const [index, colour] of LOOKS[level.landscape].layers.entries()) {
    pen.save();
    pen.translate(0, LAYER_DEPTHS[index] ?? 0);
    pen.fillStyle = colour;
    pen.fill(border);
    pen.restore();
    pen.globalCompositeOperation = "source-atop";
  }
  for (let pebble = 0; pebble < PEBBLES; pebble++) {
    const [x, y] = [speckle(pebble) * width, speckle(pebble, 1) * height];
    drawDisc(pen, x, y, 0.04 + 0.1 * speckle(pebble, 2), pebble % 2 ? "#00000016" : "#ffffff1c");
  }
  Object.assign(pen, { strokeStyle: "#0004", lineWidth: 0.07, lineJoin: "round" });
  pen.stroke(border);
  return canvas;
}

export function landscapeOf(level: Level): Landscape {
  const ledges = LOOKS[level.landscape].plants.length > 0 ? ledgesOf(level) : [];
  const plants = ledges
    .filter(({ x, y }) => speckle(x, y) < 0.24)
    .map((ledge) => flipped(level, dropped(level, { ...ledge, radius: 0.02 })));
  const layers = { sky: new Layer(), ground: new Layer() };
  return { level, ground: paintGround(level), plants, layers };
}

/** Far things slide more slowly than the ground. */
function drawDistance(pen: Pen, { width, height, landscape }: Level, camera: Camera): void {
  const { left, right, bottom } = camera.visible;
  const cave = landscape === "cavern";
  pen.globalAlpha = 0.6;
  for (let cloud = 0; !cave && cloud < width / 3 && cloud < 40; cloud++) {
    const x = cloud * 3.4 + 2 * speckle(cloud) + 0.4 * (camera.x - width / 2);
    const y = height * (0.08 + 0.36 * speckle(cloud, 1));
    drawSprite(pen, ART.cloud, x, y, 1.3 + 1.2 * speckle(cloud, 2));
  }
  pen.globalAlpha = 1;
  pen.fillStyle = cave ? "#0000001f" : "#3a5a8c26";
  for (const range of [1, 2]) {
    pen.beginPath();
    pen.moveTo(left, bottom);
    for (let step = 0; step <= 60; step++) {
      const x = left + ((right - left) * step) / 60;
      const place = x - (0.6 * camera.x) / range + 7 * range;
      const rise = 0.07 * Math.sin(place * 0.45) + 0.03 * Math.sin(place * 1.1);
      pen.lineTo(x, height * (0.45 + 0.1 * range - rise));
    }
    pen.lineTo(right, bottom);
    pen.fill();
  }
}

export function drawLandscape(
  pen: Pen,
  { level, ground, plants, layers }: Landscape,
  camera: Camera,
): void {
  const look = LOOKS[level.landscape];
  const sky = matchMedia("(prefers-color-scheme: dark)").matches ? look.night : look.sky;
  layers.sky.draw(pen, sky, (tile, { left, top, right, bottom }) => {
    const gradient = tile.createLinearGradient(0, 0, 0, level.height * 0.8);
    for (const [stop, colour] of sky.entries()) gradient.addColorStop(stop, colour);
    tile.fillStyle = gradient;
    tile.fillRect(left, top, right - left, bottom - top);
  });
  drawDistance(pen, level, camera);
  pen.globalAlpha = 0.75;
  for (const [index, { x, y }] of plants.entries()) {
    const size = level.landscape === "cavern" ? 0.4 : 1 + 0.6 * speckle(x);
    drawSprite(pen, look.plants[index % look.plants.length] ?? "", x, y - 0.33 * size, size);
  }
  pen.globalAlpha = 1;
  layers.ground.draw(pen, ground, (tile) =>
    tile.drawImage(ground, 0, 0, level.width, level.height),
  );
}

/** What lies beyond the world: solid rock round a cavern, and otherwise the sea. */
export function drawBeyond(pen: Pen, { width, height, landscape }: Level, camera: Camera): void {
  const { left, top, right, bottom } = camera.visible;
  pen.beginPath();
  pen.rect(left, top, right - left, bottom - top);
  if (landscape === "cavern") {
    pen.rect(0.08, 1.9, width - 0.16, height - 1.98);
    pen.fillStyle = LOOKS.cavern.layers[3];
    pen.fill("evenodd");
    return;
  }
  pen.rect(0, 0, width, height);
  pen.fillStyle = "#10204026";
  pen.fill("evenodd");
  const swell = Math.min(0.45, height / 28);
  for (const [wave, colour] of ["#3fa2e899", "#1f76c9"].entries()) {
    pen.beginPath();
    pen.moveTo(left, bottom + height);
    for (let step = 0; step <= 160; step++) {
      const x = left + ((right - left) * step) / 160;
      pen.lineTo(x, height - swell * (1 - 0.6 * wave + 0.15 * Math.sin(4 * x + 2 * wave)));
    }
    pen.lineTo(right, bottom + height);
    pen.fillStyle = colour;
    pen.fill();
  }
}
