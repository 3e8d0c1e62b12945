// Paints a terrain as it is before anything has hit it: strata, stones and turf.
import { at } from "../../../game/json.ts";
import { drawPlaced, type Layer, oval } from "../../drawing/layers.ts";
import { noiseAt } from "../../solids/vector.ts";
import type { Area, Point } from "../../viewport/camera.ts";
import type { Context2D } from "../../viewport/canvas.ts";
import { fillShape, ring, trace } from "../shapes.ts";
import { outlineOf, relaxed, resampled, smoothed } from "./outline.ts";
import { THEMES, type Theme, type ThemeName } from "./themes.ts";

export interface Terrain {
  theme: ThemeName;
  /** `sdk/game/side-view/edges.ts` describes these rows. */
  edges: number[][];
  cellSize: number;
  width: number;
  /** The water's surface starts at this y. */
  water: number;
  /** In a cavern, everything above this y is rock. */
  roof?: number;
}

/** A shape is what is worked out once from a terrain's cells. */
export interface Shape {
  loops: Point[][];
  border: Path2D;
  /** These stretches of the border face upward, and are covered in turf. Each runs from left to right. */
  lawns: Point[][];
}

/** Cells smaller than this are the pixels of a picture, so their outline is smoothed. */
const FINE_CELL = 5;
const POINTS_APART = 3;
const STRATUM_DEPTH = 31;
/** Turf grows where the slope's cosine is at least `flattest`, and `dry` or more above the water. */
const TURF = { flattest: 0.42, dry: 14 };
/** The ground has one speck, and one stone, in this much area. */
const AREA_PER = { speck: 330, stone: 2100 };
const MOST_SPECKS = 2400;

const TUFT = "M-5 2L-7-7L-2-2L0-10L2-2L7-7L5 2Z";
const FLOWER: Layer[] = [
  [oval(0, -11, 3.4), "#fff"],
  [oval(0, -11, 1.4), "#ffc933"],
];

/** Returns the y of the highest ground. */
export function topOf({ edges, cellSize }: Terrain): number {
  return (
    Math.max(
      0,
      edges.findIndex((row) => row.length > 0),
    ) * cellSize
  );
}

function lawnsOf(loop: Point[], { water, roof = -1 }: Terrain): Point[][] {
  const lawns: Point[][] = [[]];
  for (const [index, point] of loop.entries()) {
    const [before, after] = [loop.at(index - 1) ?? point, at(loop, (index + 1) % loop.length)];
    const across = after.x - before.x;
    const isLevel = across > TURF.flattest * Math.hypot(across, after.y - before.y);
    if (isLevel && point.y < water - TURF.dry && point.y > roof + 2) lawns.at(-1)?.push(point);
    else if (lawns.at(-1)?.length) lawns.push([]);
  }
  return lawns.filter((lawn) => lawn.length > 2);
}

export function shapeOf(terrain: Terrain): Shape {
  const { edges, cellSize } = terrain;
  const isFine = cellSize < FINE_CELL;
  const corners = outlineOf(edges).map((loop) =>
    (isFine ? smoothed(loop) : loop).map(({ x, y }) => ({ x: x * cellSize, y: y * cellSize })),
  );
  const loops = corners.map((loop) => {
    const points = resampled(loop, POINTS_APART);
    return points.length < 12 ? loop : isFine ? relaxed(relaxed(points)) : points;
  });
  const border = new Path2D();
  for (const loop of isFine ? loops : corners) {
    trace(border, loop);
    border.closePath();
  }
  return { loops, border, lawns: loops.flatMap((loop) => lawnsOf(loop, terrain)) };
}

/** Each stratum is a rough copy of the ground that is moved down. */
function paintStrata(ctx: Context2D, { loops }: Shape, { strata }: Theme): void {
  // The copy of a floating rock would leave its mark on the ground below.
  const thick = loops.filter((loop) =>
    loop.some(({ y }) => Math.abs(y - at(loop, 0).y) > 2 * STRATUM_DEPTH),
  );
  for (const [depth, colour] of strata.entries()) {
    if (depth === 0) continue;
    ctx.beginPath();
    for (const loop of thick) {
      const rough = loop
        .filter((_, index) => index % 7 === 0)
        .map(({ x, y }) => ({ x, y: y + depth * STRATUM_DEPTH + 7 * noiseAt(x, depth) }));
      trace(ctx, rough);
      ctx.closePath();
    }
    Object.assign(ctx, { fillStyle: colour, strokeStyle: colour, lineWidth: 5 });
    ctx.fill();
    ctx.stroke();
  }
}

function paintStones(ctx: Context2D, { left, top, right, bottom }: Area): void {
  const [width, height] = [right - left, bottom - top];
  const placeOf = (index: number, seed: number): Point => ({
    x: left + width * noiseAt(index, seed),
    y: top + height * noiseAt(seed + 0.5, index),
  });
  const specks = Math.min(MOST_SPECKS, (width * height) / AREA_PER.speck);
  for (let index = 0; index < specks; index++) {
    const { x, y } = placeOf(index, 3);
    ctx.fillStyle = index % 2 ? "#fff3d040" : "#5a2f2a2b";
    ctx.fillRect(x, y, 1.6 + 2 * noiseAt(index), 1.3);
  }
  for (let index = 0; index < (specks * AREA_PER.speck) / AREA_PER.stone; index++) {
    const centre = placeOf(index, 7);
    const radius = 2 + 5 * noiseAt(index, 5) ** 3;
    const corners = ring(centre, 6, (corner) => radius * (1 + 0.4 * noiseAt(corner, index)), index);
    const lit = [...corners].sort((a, b) => a.x + a.y - b.x - b.y);
    const shadow = corners.map(({ x, y }) => ({ x: x + 0.7, y: y + 1.4 }));
    const isGold = index % 8 === 0;
    fillShape(ctx, shadow, "#5a2f2a40");
    fillShape(ctx, corners, isGold ? "#f0a81e" : "#b5a8b4");
    fillShape(ctx, [at(lit, 0), at(lit, 1), centre, at(lit, 2)], isGold ? "#ffe066" : "#dfd6da");
  }
}

function paintTurf(ctx: Context2D, { lawns }: Shape, { turf: [shade, body, edge] }: Theme): void {
  const [line, teeth] = [new Path2D(), new Path2D()];
  for (const lawn of lawns) {
    trace(line, lawn);
    for (const { x, y } of lawn.filter((_, index) => index % 3 === 1)) {
      const tip = { x, y: y + 11.5 + 3.5 * noiseAt(x) };
      trace(teeth, [{ x: x - 5.5, y: y + 5 }, { x: x + 5.5, y: y + 5 }, tip]);
    }
  }
  for (const [colour, width, drop] of [
    ["#7a4a3038", 15, 3],
    [shade, 15, 0],
    [body, 9.5, 0],
    [edge, 3.5, 0],
  ] as const) {
    ctx.translate(0, drop);
    Object.assign(ctx, { strokeStyle: colour, fillStyle: colour, lineWidth: width });
    ctx.stroke(line);
    if (width === 15) ctx.fill(teeth);
    ctx.translate(0, -drop);
  }
}

/** Paints the ground within an area, on a canvas that is empty. */
export function paintGround(ctx: Context2D, terrain: Terrain, shape: Shape, area: Area): void {
  const theme: Theme = THEMES[terrain.theme];
  ctx.save();
  ctx.lineCap = ctx.lineJoin = "round";
  ctx.fillStyle = theme.strata[0];
  ctx.fill(shape.border);
  ctx.globalCompositeOperation = "source-atop";
  paintStrata(ctx, shape, theme);
  paintStones(ctx, area);
  paintTurf(ctx, shape, theme);
  ctx.globalCompositeOperation = "destination-over";
  for (const { x, y } of shape.lawns.flat().filter((point) => noiseAt(point.x, 9) < 0.05)) {
    const blooms = theme.mountains?.snow && noiseAt(x, 4) < 0.5;
    drawPlaced(
      ctx,
      [...(blooms ? [...FLOWER].reverse() : []), [TUFT, theme.turf[1]]],
      { x, y },
      0.7,
    );
  }
  ctx.restore();
}
