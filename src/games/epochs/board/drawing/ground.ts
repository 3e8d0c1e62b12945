// Draws the island. A sector is a square that is one world unit wide.

import { drawDisc, drawLabel } from "../../../../sdk/board/drawing/paint.ts";
import { drawPicture } from "../../../../sdk/board/drawing/pictures.ts";
import { noiseAt } from "../../../../sdk/board/solids/vector.ts";
import { colourOf } from "../../../../sdk/board/teams.ts";
import { type CachedLayer, fillArea } from "../../../../sdk/board/viewport/cached-layer.ts";
import type { Point, Size } from "../../../../sdk/board/viewport/camera.ts";
import { artLoaded, type Context2D } from "../../../../sdk/board/viewport/canvas.ts";
import { at } from "../../../../sdk/game/json.ts";
import type { Level, View } from "../../rules/types.ts";
import { ART, TREES } from "../art.ts";
import { sectorName } from "../describe.ts";

/**
 * These are the margins of sea around the island. They leave room above it for the clock and below
 * it for a hint.
 */
const SEA = { side: 0.16, top: 0.42, bottom: 0.62 };
const SEA_COLOURS = { day: "#2f8fc6", night: "#1b5682" };
const GRASS = ["#8fcf6b", "#9bd673", "#86c765"];
const SHORES = [
  { colour: "#4fb0dc", reach: 0.15, rough: 0.06 },
  { colour: "#a5e2ee", reach: 0.07, rough: 0.04 },
  { colour: "#f2dfa2", reach: 0.03, rough: 0.03 },
];

export function worldOf({ width, height }: Level): Size {
  return { width: width + 2 * SEA.side, height: height + SEA.top + SEA.bottom };
}

export function centreOf(level: Level, sector: number): Point {
  const { x, y } = at(level.sectors, sector);
  return { x: x + 0.5 + SEA.side, y: y + 0.5 + SEA.top };
}

export function sectorUnder(level: Level, point: Point): number | null {
  const id = level.sectors.findIndex(
    ({ x, y }) => x === Math.floor(point.x - SEA.side) && y === Math.floor(point.y - SEA.top),
  );
  return id < 0 ? null : id;
}

function square(ctx: Context2D, { x, y }: Point, half: number, radius: number): void {
  ctx.roundRect(x - half, y - half, 2 * half, 2 * half, radius);
}

function halfOf(level: Level, sector: number): number {
  return at(level.sectors, sector).neighbours.length > 0 ? 0.5 : 0.4;
}

export function outline(
  ctx: Context2D,
  level: Level,
  sector: number,
  colour: string,
  dashed = false,
): void {
  ctx.beginPath();
  square(ctx, centreOf(level, sector), halfOf(level, sector) - 0.02, 0.12);
  ctx.setLineDash(dashed ? [0.09, 0.06] : []);
  Object.assign(ctx, { strokeStyle: colour, lineWidth: 0.04 });
  ctx.stroke();
  ctx.setLineDash([]);
}

function drawSea(ctx: Context2D, level: Level): void {
  ctx.beginPath();
  for (let wave = 0; wave < 90; wave++) {
    const x = noiseAt(wave, 1) * (level.width + 6) - 3;
    const y = noiseAt(wave, 2) * (level.height + 4) - 2;
    ctx.moveTo(x, y);
    ctx.quadraticCurveTo(x + 0.05, y + 0.05, x + 0.1, y);
    ctx.quadraticCurveTo(x + 0.15, y + 0.05, x + 0.2, y);
  }
  Object.assign(ctx, { strokeStyle: "#ffffff38", lineWidth: 0.018, lineCap: "round" });
  ctx.stroke();
}

function drawShores(ctx: Context2D, level: Level): void {
  for (const { colour, reach, rough } of SHORES) {
    ctx.beginPath();
    for (const sector of level.sectors.keys()) {
      const centre = centreOf(level, sector);
      const half = halfOf(level, sector);
      square(ctx, centre, half + reach, 0.16 + reach);
      for (let bay = 0; bay < 8; bay++) {
        const along = (noiseAt(sector, bay) - 0.5) * half * 1.3;
        const radius = 0.12 + noiseAt(sector, bay + 9) * 0.1;
        const out = (half + reach + rough - radius) * (bay & 1 ? 1 : -1);
        const [x, y] =
          bay & 2 ? [centre.x + along, centre.y + out] : [centre.x + out, centre.y + along];
        ctx.moveTo(x + radius, y);
        ctx.arc(x, y, radius, 0, 2 * Math.PI);
      }
    }
    ctx.fillStyle = colour;
    ctx.fill();
  }
}

function paintGround(ctx: Context2D, level: Level, view: View): void {
  drawSea(ctx, level);
  drawShores(ctx, level);
  for (const [sector, { tower, closed }] of view.sectors.entries()) {
    const centre = centreOf(level, sector);
    const { x, y } = centre;
    const half = halfOf(level, sector);
    ctx.beginPath();
    square(ctx, centre, half - 0.012, 0.12);
    ctx.fillStyle = closed ? "#57504b" : at(GRASS, sector % GRASS.length);
    ctx.fill();
    if (tower) {
      ctx.beginPath();
      square(ctx, centre, half - 0.05, 0.09);
      Object.assign(ctx, {
        fillStyle: `${colourOf(tower.owner)}2a`,
        strokeStyle: colourOf(tower.owner),
        lineWidth: 0.028,
      });
      ctx.fill();
      ctx.stroke();
    }
    if (closed) {
      drawDisc(ctx, x, y, 0.3, "#37322f", "#6d645d");
      drawPicture(ctx, ART.radioactive, x, y, 0.3);
    }
    for (let tree = 0; tree < (closed || tower ? 0 : 5); tree++) {
      const angle = tree * 1.05 - 1.5 + noiseAt(sector, tree) * 0.6;
      const art = half < 0.5 ? ART.palm : at(TREES, (sector + tree) % TREES.length);
      const far = half * (0.58 + noiseAt(sector, tree + 5) * 0.14);
      drawPicture(
        ctx,
        art,
        x + Math.cos(angle) * far,
        y + Math.sin(angle) * far,
        0.17 + noiseAt(sector, tree + 7) * 0.08,
      );
    }
    drawLabel(ctx, sectorName(level, sector), x - half + 0.16, y - half + 0.14, 0.11);
  }
}

export function drawGround(ctx: Context2D, cache: CachedLayer, level: Level, view: View): void {
  const sea = matchMedia("(prefers-color-scheme: dark)").matches
    ? SEA_COLOURS.night
    : SEA_COLOURS.day;
  const sectors = view.sectors.map(({ tower, closed }) => `${tower?.owner} ${closed}`);
  cache.draw(ctx, `${sea} ${artLoaded.peek()} ${sectors}`, (layer, area) => {
    fillArea(layer, area, sea);
    paintGround(layer, level, view);
  });
}
