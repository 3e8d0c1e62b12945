// Turns a view's terrain into ground, and says what grows on each cell.

import { CloudBanks, SKY } from "../../../../sdk/board/isometric/cloud-banks.ts";
import {
  drawGround,
  GROUNDS,
  type Ground,
  type Landscape,
} from "../../../../sdk/board/isometric/ground.ts";
import type { IsoGrid, Tile } from "../../../../sdk/board/isometric/iso-grid.ts";
import {
  autumnGrove,
  forest,
  grove,
  meadow,
  wheatField,
} from "../../../../sdk/board/models/plants.ts";
import { reef } from "../../../../sdk/board/models/rocks.ts";
import type { Model } from "../../../../sdk/board/solids/model.ts";
import { noiseAt } from "../../../../sdk/board/solids/vector.ts";
import { SpritePainter } from "../../../../sdk/board/sprites/sprite-painter.ts";
import { fillArea } from "../../../../sdk/board/viewport/cached-layer.ts";
import type { Area } from "../../../../sdk/board/viewport/camera.ts";
import type { Context2D } from "../../../../sdk/board/viewport/canvas.ts";
import { allCells, cellAt, neighbours } from "../../../../sdk/game/grid.ts";
import { clamp } from "../../../../sdk/game/math.ts";
import { FIELD, FOG, FOREST, OCEAN } from "../../rules/figures.ts";
import { ownerOf } from "../../rules/map/territory.ts";
import type { View } from "../../rules/types.ts";
import { crops } from "../models/terrain.ts";
import { drawRoads } from "./roads.ts";

/** The open sea reaches about this many tiles past an explored edge of the map. Cloud lies beyond it. */
const OPEN_SEA = 4;
/** A cloud reaches this far above its tile. */
const CLOUD_HEIGHT = 70;

const GROUND_BY_TERRAIN: Record<string, Ground> = {
  [FOREST]: { colour: "#6fb356", lines: "#62a34b", height: 0 },
  [FIELD]: { colour: "#e3d572", lines: "#cdbd5c", height: 0 },
};

/** Returns a value from -1 to 1 that changes slowly across the map. */
function smoothNoise({ x, y }: Tile, salt: number): number {
  return (Math.sin(x * 0.83 + y * 0.31 + salt) + Math.sin(y * 0.97 - x * 0.43 + salt * 2.3)) / 2;
}

function isWooded(tile: Tile): boolean {
  return smoothNoise(tile, 1) * 0.4 + noiseAt(tile.x, tile.y) > 0.72;
}

function isHeath(tile: Tile): boolean {
  return smoothNoise({ x: tile.x / 2, y: tile.y / 2 }, 4) > 0.3;
}

function groundOf(grid: IsoGrid, { size, terrain, figures }: View, cell: number): Ground | null {
  if (terrain[cell] === FOG) return null;
  if (terrain[cell] === OCEAN) {
    const isCoast = neighbours(size, cell).some(
      (next) => terrain[next] !== OCEAN && terrain[next] !== FOG,
    );
    return isCoast ? GROUNDS.shallow : GROUNDS.deep;
  }
  if (figures.forest) return GROUND_BY_TERRAIN[terrain.charAt(cell)] ?? GROUNDS.grass;
  const tile = grid.tileOf(cell);
  if (isHeath(tile)) return GROUNDS.heath;
  return isWooded(tile) ? GROUNDS.moss : GROUNDS.grass;
}

export function landscapeOf(grid: IsoGrid, view: View): Landscape {
  const { size } = view;
  const grounds = allCells(size).map((cell) => groundOf(grid, view, cell));
  const inside = (value: number): number => clamp(value, 0, size - 1);
  return {
    grid,
    viewer: view.me?.seat ?? null,
    groundAt({ x, y }) {
      const nearest = grounds[inside(y) * size + inside(x)] ?? null;
      const outside = Math.abs(x - inside(x)) + Math.abs(y - inside(y));
      if (outside === 0) return nearest;
      const unevenly = outside + smoothNoise({ x, y }, 2) * 1.3;
      if (!nearest || unevenly > OPEN_SEA + 0.5) return null;
      const isCoast = nearest.height === 0 && (outside === 1 || unevenly < 1.7);
      return isCoast ? GROUNDS.openShallows : GROUNDS.openSea;
    },
    ownerAt({ x, y }) {
      const cell = cellAt(size, x, y);
      return cell === null ? null : ownerOf(view, cell);
    },
  };
}

export function drawLandscape(ctx: Context2D, view: View, landscape: Landscape, area: Area): void {
  const tiles = landscape.grid.tilesIn(area, CLOUD_HEIGHT);
  const [painter, clouds] = [new SpritePainter(ctx), new CloudBanks(landscape, tiles)];
  fillArea(ctx, area, SKY);
  clouds.drawHaze(painter);
  drawGround(ctx, landscape, tiles);
  drawRoads(ctx, landscape.grid, view);
  clouds.draw(painter);
}

/**
 * Returns what stands on a cell of land or sea that holds nothing else. An edition without forests and fields
 * gets both as decoration, with the fields around castles.
 */
export function decorationOf(grid: IsoGrid, view: View, cell: number): Model | null {
  const tile = grid.tileOf(cell);
  const chance = noiseAt(tile.y + 5, tile.x);
  if (view.terrain[cell] === OCEAN) return chance > 0.94 ? reef : null;
  if (view.terrain[cell] === FOREST) return chance < 0.6 ? forest : grove;
  if (view.terrain[cell] === FIELD) return crops;
  if (view.figures.forest) return chance > 0.6 ? meadow : null;
  const castle = neighbours(view.size, cell)
    .map((next) => view.castles[next])
    .find(Boolean);
  if (castle && castle.owner !== null && chance < 0.16 + 0.1 * castle.level) return wheatField;
  if (isWooded(tile) && castle?.owner == null)
    return isHeath(tile) ? autumnGrove : chance < 0.55 ? forest : grove;
  return chance > 0.72 ? meadow : null;
}
