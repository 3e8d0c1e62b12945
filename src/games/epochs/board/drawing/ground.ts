// Paints what seldom changes: the sea, the land, the roads, and the scenery.
import {
  drawGround,
  GROUNDS,
  type Ground,
  SEA_LEVEL,
} from "../../../../sdk/board/isometric/ground.ts";
import { SIDES, stepped, type Tile } from "../../../../sdk/board/isometric/iso-grid.ts";
import { fillPolygons } from "../../../../sdk/board/isometric/polygons.ts";
import { deer, fish } from "../../../../sdk/board/models/animals.ts";
import {
  autumnGrove,
  berries,
  forest,
  grove,
  meadow,
} from "../../../../sdk/board/models/plants.ts";
import { foothills, mountain, reef } from "../../../../sdk/board/models/rocks.ts";
import type { Model } from "../../../../sdk/board/solids/model.ts";
import { PALETTE } from "../../../../sdk/board/solids/palette.ts";
import { noiseAt } from "../../../../sdk/board/solids/vector.ts";
import { SpritePainter } from "../../../../sdk/board/sprites/sprite-painter.ts";
import { symbolOf, teamOf } from "../../../../sdk/board/teams.ts";
import { fillArea } from "../../../../sdk/board/viewport/cached-layer.ts";
import type { Area } from "../../../../sdk/board/viewport/camera.ts";
import type { Context2D } from "../../../../sdk/board/viewport/canvas.ts";
import { at } from "../../../../sdk/game/json.ts";
import type { View } from "../../rules/types.ts";
import type { Island, Spot } from "../layout.ts";
import { copse, crater, deadTrees, stones } from "../models/works.ts";

const MEADOWS: Ground[] = [
  { ...GROUNDS.grass, lines: "#9bcb5c" },
  { ...GROUNDS.heath, lines: "#b8d263" },
];
const WOODLAND: Ground = { colour: PALETTE.moss, height: 0 };
const BEACH: Ground = { colour: "#f7e0ab", height: 0 };
const ASH: Ground = { colour: "#8b7fa8", lines: "#7d7199", height: 0 };
const BACK_SHORE = [mountain, forest, foothills, forest, grove, autumnGrove];
export const SCENERY_MODELS = [
  ...BACK_SHORE,
  meadow,
  stones,
  reef,
  fish,
  copse,
  berries,
  deer,
  crater,
  deadTrees,
];
const WOODS = [forest, grove, autumnGrove];
/** Below this many pixels per unit, the open sea is plain, because thousands of its tiles are in sight. */
const LEAST_SCALE_FOR_WAVES = 0.28;
const TALLEST_SCENERY = 100;
const YARDS: [Spot, number][] = [
  ["tower", 132],
  ["mine", 62],
  ["factory", 62],
];

/** The shore is a beach where it faces the camera, because trees there would hide the sector behind it. */
function isBeach(island: Island, tile: Tile): boolean {
  return SIDES.slice(2).some((side) => island.sectorOn(stepped(tile, side)) !== undefined);
}

function groundAt(island: Island, view: View, tile: Tile): Ground {
  const sector = island.sectorOn(tile);
  if (sector !== undefined) {
    const { x, y } = at(island.level.sectors, sector);
    return at(view.sectors, sector).closed ? ASH : at(MEADOWS, (x + y) % 2);
  }
  if (island.isLand(tile)) return isBeach(island, tile) ? BEACH : WOODLAND;
  return island.isCoast(tile) ? GROUNDS.openShallows : GROUNDS.openSea;
}

function sceneryOn(ground: Ground, { x, y }: Tile): Model | null {
  const chance = noiseAt(x + 7, y - 3);
  if (ground === WOODLAND) return at(BACK_SHORE, Math.floor(chance * BACK_SHORE.length));
  if (ground === BEACH) return chance < 0.09 ? stones : null;
  if (ground === GROUNDS.openShallows) return chance < 0.07 ? reef : chance > 0.93 ? fish : null;
  return MEADOWS.includes(ground) && chance < 0.3 ? meadow : null;
}

/** Lists a sector's scenery from the back to the front. A tower or its site clears most of it. */
function sceneryIn(island: Island, view: View, sector: number): [Spot, Model][] {
  const { tower, site, closed } = at(view.sectors, sector);
  if (closed)
    return [
      ["lab", deadTrees],
      ["centre", crater],
      ["mine", deadTrees],
      ["factory", deadTrees],
    ];
  if (tower) return [["wood", copse]];
  const isCleared = site || (view.phase === "choosing" && at(island.level.sectors, sector).start);
  const scenery: [Spot, Model][] = [
    ["wood", copse],
    ["lab", at(WOODS, sector % 3)],
    ["mine", sector % 2 ? deer : stones],
    ["factory", berries],
  ];
  return isCleared ? scenery : [...scenery, ["tower", at(WOODS, (sector + 1) % 3)]];
}

/** Roads join the sectors that armies can walk between. */
function drawRoads(ctx: Context2D, island: Island, view: View): void {
  const roads = new Path2D();
  const yards = new Path2D();
  for (const [id, { neighbours }] of island.level.sectors.entries()) {
    const { tower, closed } = at(view.sectors, id);
    const from = island.placeOf(id, "crossing");
    for (const other of neighbours) {
      if (other < id || closed || at(view.sectors, other).closed) continue;
      const to = island.placeOf(other, "crossing");
      roads.moveTo(from.x, from.y);
      roads.lineTo(to.x, to.y);
    }
    for (const [spot, radius] of YARDS) {
      if (!tower || !(spot in tower.buildings)) continue;
      const { x, y } = island.placeOf(id, spot, 0, 8);
      yards.moveTo(x + radius, y);
      yards.ellipse(x, y, radius, radius * 0.6, 0, 0, 2 * Math.PI);
    }
  }
  for (const [colour, rim] of [
    ["#8fbf55", 6],
    [PALETTE.sand, 0],
  ] as const) {
    Object.assign(ctx, {
      strokeStyle: colour,
      fillStyle: colour,
      lineCap: "round",
      lineWidth: 26 + rim,
    });
    ctx.stroke(roads);
    ctx.lineWidth = rim + 0.1;
    ctx.stroke(yards);
    ctx.fill(yards);
  }
}

/** The ground must be painted again when this changes. */
export function groundKey({ sectors, seat, phase }: View): string {
  const parts = sectors.map(({ tower, closed, site }) =>
    tower ? `${tower.owner}${Object.keys(tower.buildings).sort()}` : `${closed}${site !== null}`,
  );
  return `${seat} ${phase} ${parts}`;
}

export function drawIsland(ctx: Context2D, island: Island, view: View, area: Area): void {
  const painter = new SpritePainter(ctx);
  const tiles = island
    .tilesIn({ ...area, top: area.top + SEA_LEVEL }, TALLEST_SCENERY)
    .filter((tile) => painter.scale > LEAST_SCALE_FOR_WAVES || island.isCoast(tile));
  const grounds = new Map<number, Ground>();
  const cachedGround = (tile: Tile): Ground => {
    const key = tile.x * 1000 + tile.y;
    const ground = grounds.get(key) ?? groundAt(island, view, tile);
    grounds.set(key, ground);
    return ground;
  };
  const ownerAt = (tile: Tile): number | null =>
    view.sectors[island.sectorOn(tile) ?? -1]?.tower?.owner ?? null;
  fillArea(ctx, area, PALETTE.deep);
  drawGround(ctx, { grid: island, groundAt: cachedGround, ownerAt, viewer: view.seat }, tiles);
  const drawScenery = (isWanted: (model: Model) => boolean): void => {
    for (const tile of tiles) {
      const ground = cachedGround(tile);
      const model = sceneryOn(ground, tile);
      if (model && isWanted(model)) painter.draw({ model }, island.pointOf(tile, ground.height));
    }
  };
  drawScenery((model) => model === meadow);
  drawRoads(ctx, island, view);
  drawScenery((model) => model !== meadow);
  for (const sector of view.sectors.keys())
    for (const [spot, model] of sceneryIn(island, view, sector))
      painter.draw({ model }, island.placeOf(sector, spot));
}

/** Paints the small map. It shows owners by colour and symbol, and outlines the sectors that are in danger. */
export function drawOverview(ctx: Context2D, island: Island, view: View, dangers: number[]): void {
  fillArea(ctx, island.bounds, "#23799f");
  for (const [id, { tower, closed, armies }] of view.sectors.entries()) {
    const colour = tower ? teamOf(tower.owner).bright : closed ? PALETTE.soot : PALETTE.grass;
    fillPolygons(
      ctx,
      [island.outlineOf(id, 0.9)],
      colour,
      dangers.includes(id) ? 40 : 0,
      PALETTE.flame,
    );
    const [seat] = tower ? [tower.owner] : Object.keys(armies).map(Number);
    if (seat === undefined) continue;
    const { x, y } = island.placeOf(id);
    const symbol = new Path2D();
    symbol.addPath(new Path2D(symbolOf(seat)), { a: 105, d: 105, e: x, f: y });
    ctx.fillStyle = tower ? "#fff" : teamOf(seat).dark;
    ctx.fill(symbol);
  }
}
