// Paints the grass, the lakes, and the paths and clearings of the villages. No grid shows, and no sprite is needed.
import {
  type IsoGrid,
  SIDES,
  stepped,
  type Tile,
} from "../../../../sdk/board/isometric/iso-grid.ts";
import { tracePolygon } from "../../../../sdk/board/isometric/polygons.ts";
import { PALETTE } from "../../../../sdk/board/solids/palette.ts";
import { noiseAt } from "../../../../sdk/board/solids/vector.ts";
import { fillArea } from "../../../../sdk/board/viewport/cached-layer.ts";
import type { Area } from "../../../../sdk/board/viewport/camera.ts";
import type { Context2D } from "../../../../sdk/board/viewport/canvas.ts";
import { cellAt } from "../../../../sdk/game/grid.ts";
import { WATER } from "../../rules/figures.ts";
import type { Level } from "../../rules/types.ts";
import { isNear, onGround } from "./places.ts";

export const FOREST_FLOOR = "#5fa551";

/** This is the trodden ground of one village. */
export interface Settlement {
  /** This is an index into `MATERIALS`. */
  material: number;
  paths: Tile[][];
  /** A clearing is a square around a building, which reaches `reach` tiles from its middle. */
  clearings: (Tile & { reach: number })[];
}

/** Each material has a colour for the ground of its paths, and one for the stones in them. */
const PAVINGS = [
  ["#ecca8c", "#d6ad6c"],
  ["#f3dba3", "#dfbd80"],
  ["#e9e1d6", "#c9c0c6"],
] as const;
/** A lake is painted in layers. Each has a colour, a width in tiles and a shift downwards. */
const LAKE = [
  ["#7fb54c", 1.62, 0],
  [PALETTE.sand, 1.5, 2],
  ["#d9a062", 1.34, 4],
  ["#fff", 1.2, 10],
  ["#9be8e0", 1.1, 11],
  [PALETTE.shallow, 0.9, 13],
  ["#4dbfd6", 0.6, 15],
] as const;
const FACET_COLOURS = ["#abd86c", "#9dcf60", "#a1d262"];

function stroke(ctx: Context2D, strokeStyle: string, lineWidth: number): void {
  Object.assign(ctx, { strokeStyle, lineWidth, lineCap: "round", lineJoin: "round" });
  ctx.stroke();
}

function fill(ctx: Context2D, colour: string): void {
  ctx.fillStyle = colour;
  ctx.fill();
}

function traceDisc(ctx: Context2D, { x, y }: Tile, radius: number): void {
  ctx.moveTo(x + radius, y);
  ctx.arc(x, y, radius, 0, 2 * Math.PI);
}

/** Faint facets keep a large lawn from looking empty. */
function drawGrass(ctx: Context2D, size: number, tiles: Tile[]): void {
  ctx.beginPath();
  ctx.roundRect(-1, -1, size + 1, size + 1, 2);
  fill(ctx, PALETTE.grass);
  const corner = (x: number, y: number): Tile => ({
    x: x + noiseAt(x, y) - 0.5,
    y: y + noiseAt(y, x) - 0.5,
  });
  const starts = tiles.filter(
    ({ x, y }) => x % 2 === 0 && y % 2 === 0 && Math.min(x, y) >= 0 && Math.max(x, y) < size - 2,
  );
  for (const [index, colour] of FACET_COLOURS.entries()) {
    ctx.fillStyle = colour;
    for (const { x, y } of starts) {
      if (Math.floor(noiseAt(x + 9, y) * FACET_COLOURS.length) !== index) continue;
      ctx.beginPath();
      tracePolygon(ctx, [corner(x, y), corner(x + 2, y), corner(x + ((x + y) % 4), y + 2)]);
      ctx.fill();
    }
  }
}

function drawLakes(
  ctx: Context2D,
  grid: IsoGrid,
  water: Tile[],
  isWater: (tile: Tile) => boolean,
): void {
  if (water.length === 0) return;
  const shape = new Path2D();
  for (const tile of water) {
    for (const step of [{ x: 0.01, y: 0 }, ...SIDES.slice(0, 2), { x: 1, y: 1 }, { x: 1, y: -1 }]) {
      const next = stepped(tile, step);
      if (step.x !== 0.01 && !isWater(next)) continue;
      shape.moveTo(tile.x, tile.y);
      shape.lineTo(next.x, next.y);
    }
  }
  for (const [strokeStyle, lineWidth, down] of LAKE)
    onGround(
      ctx,
      grid,
      () => {
        Object.assign(ctx, { strokeStyle, lineWidth, lineCap: "round" });
        ctx.stroke(shape);
      },
      down,
    );
  ctx.beginPath();
  for (const tile of water.filter(({ x, y }) => noiseAt(x + 3, y) > 0.55)) {
    const { x, y } = grid.pointOf(tile, -14);
    ctx.moveTo(x - 20, y);
    ctx.quadraticCurveTo(x - 10, y + 8, x, y);
    ctx.quadraticCurveTo(x + 10, y + 8, x + 20, y);
  }
  stroke(ctx, "#ffffffaa", 3.5);
}

function drawSettlement(
  ctx: Context2D,
  grid: IsoGrid,
  { material, paths, clearings }: Settlement,
): void {
  const [earth, stones] = PAVINGS[material] ?? PAVINGS[0];
  for (const [colour, wider, down] of [
    ["#8fbf55", 0.06, -4],
    [earth, 0, 0],
  ] as const)
    onGround(
      ctx,
      grid,
      () => {
        for (const path of paths) {
          ctx.beginPath();
          for (const { x, y } of path) ctx.lineTo(x, y);
          stroke(ctx, colour, 0.5 + wider);
        }
        for (const { x, y, reach } of clearings) {
          const half = reach + wider / 2;
          ctx.beginPath();
          ctx.roundRect(x - half, y - half, 2 * half, 2 * half, 0.35);
          fill(ctx, colour);
        }
      },
      down,
    );
  const perTile = material === 2 ? 5 : 1.6;
  onGround(ctx, grid, () => {
    for (const path of paths) {
      ctx.beginPath();
      for (const [index, to] of path.entries()) {
        const from = path[index - 1] ?? to;
        const count = Math.hypot(to.x - from.x, to.y - from.y) * perTile;
        for (let stone = 0; stone < count; stone++) {
          const { x, y } = stepped(from, { x: to.x - from.x, y: to.y - from.y }, stone / count);
          traceDisc(
            ctx,
            { x: x + 0.3 * (noiseAt(x, y) - 0.5), y: y + 0.3 * (noiseAt(y, x) - 0.5) },
            0.04 + 0.035 * noiseAt(stone, x),
          );
        }
      }
      fill(ctx, stones);
    }
  });
}

/** `isWooded` says whether a tree stands on a cell, where the grass is darker. */
export function drawGround(
  ctx: Context2D,
  grid: IsoGrid,
  { size, terrain }: Level,
  settlements: Settlement[],
  isWooded: (cell: number) => boolean,
  area: Area,
): void {
  const margin = 200;
  const wider = {
    left: area.left - margin,
    top: area.top - margin,
    right: area.right + margin,
    bottom: area.bottom,
  };
  const tiles = grid.tilesIn(wider, margin);
  const cellOf = ({ x, y }: Tile): number => cellAt(size, x, y) ?? -1;
  const isWater = (tile: Tile): boolean => terrain[cellOf(tile)] === WATER;
  const isShown = (tile: Tile, reach: number): boolean => isNear(grid.pointOf(tile), area, reach);
  fillArea(ctx, area, FOREST_FLOOR);
  onGround(ctx, grid, () => {
    drawGrass(ctx, size, tiles);
    for (const tile of tiles.filter((one) => isWooded(cellOf(one)))) {
      ctx.beginPath();
      traceDisc(ctx, tile, 0.85);
      fill(ctx, PALETTE.moss);
    }
  });
  drawLakes(ctx, grid, tiles.filter(isWater), isWater);
  for (const { material, paths, clearings } of settlements)
    drawSettlement(ctx, grid, {
      material,
      paths: paths.filter((path) => path.some((tile) => isShown(tile, 2 * margin))),
      clearings: clearings.filter((tile) => isShown(tile, margin)),
    });
}
