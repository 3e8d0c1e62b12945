// Paints the sea, the land with its cliffs, and borders. None of it needs a sprite, so it shows at once.
import { PALETTE } from "../solids/palette.ts";
import { noiseAt } from "../solids/vector.ts";
import { teamOf } from "../teams.ts";
import type { Point } from "../viewport/camera.ts";
import type { Context2D } from "../viewport/canvas.ts";
import { type IsoGrid, type Range, SIDES, stepped, type Tile } from "./iso-grid.ts";
import { fillPolygons, shifted } from "./polygons.ts";

/** The sea lies this far below the land. */
export const SEA_LEVEL = -28;

export interface Ground {
  colour: string;
  /** This is the colour of the lines between tiles. Ground that nobody can enter has none. */
  lines?: string;
  height: 0 | typeof SEA_LEVEL;
}

export const GROUNDS = {
  grass: { colour: PALETTE.grass, lines: "#8bbf52", height: 0 },
  moss: { colour: PALETTE.moss, lines: "#7db34c", height: 0 },
  heath: { colour: PALETTE.heath, lines: "#abc456", height: 0 },
  shallow: { colour: PALETTE.shallow, lines: "#7fdde0", height: SEA_LEVEL },
  deep: { colour: PALETTE.deep, lines: "#48b2da", height: SEA_LEVEL },
  openShallows: { colour: PALETTE.shallow, height: SEA_LEVEL },
  openSea: { colour: PALETTE.deep, height: SEA_LEVEL },
} satisfies Record<string, Ground>;

/** This is what a game tells the painter about its map. */
export interface Landscape {
  grid: IsoGrid;
  /** Returns null for a tile that is under cloud. */
  groundAt(tile: Tile): Ground | null;
  ownerAt(tile: Tile): number | null;
  /** This seat's border is solid, and the others' are dashed. With null, all are solid. */
  viewer: number | null;
}

/** A cliff has three layers. Each has its top and bottom, and its colour in the shade and in the sun. */
const STRATA = [
  [0, -9, ["#679a4a", "#7fb34f"]],
  [-9, -19, ["#d3a26a", "#efc98a"]],
  [-19, SEA_LEVEL, ["#a87650", "#d39a5e"]],
] as const;
const DASHES: Range[] = [
  [0.02, 0.28],
  [0.37, 0.63],
  [0.72, 0.98],
];

function fillTops(ctx: Context2D, { grid, groundAt }: Landscape, tiles: Tile[]): void {
  for (const ground of new Set(tiles.map(groundAt))) {
    if (!ground) continue;
    const same = tiles.filter((tile) => groundAt(tile) === ground);
    const squares = (extent: number): Point[][] =>
      same.map((tile) => grid.squareOn(tile, ground.height, extent));
    fillPolygons(ctx, squares(1.012), ground.lines ?? ground.colour);
    if (ground.lines) fillPolygons(ctx, squares(0.976), ground.colour);
  }
}

function drawSurf(ctx: Context2D, { grid, groundAt }: Landscape, sea: Tile[]): void {
  const shores = sea.flatMap((tile) =>
    SIDES.filter((side) => groundAt(stepped(tile, side))?.height === 0).map((side) => ({
      tile,
      side,
    })),
  );
  const strips = (width: number): Point[][] =>
    shores.map(({ tile, side }) => grid.stripOn(tile, side, SEA_LEVEL, [0, width]));
  fillPolygons(ctx, strips(0.2), "#9be8e0", 1.6);
  fillPolygons(ctx, strips(0.05), "#fff", 1.6);

  ctx.beginPath();
  for (const tile of sea) {
    if (noiseAt(tile.x + 3, tile.y) < 0.5) continue;
    const drift = {
      x: noiseAt(tile.x, tile.y) * 0.3 - 0.15,
      y: noiseAt(tile.y, tile.x) * 0.3 - 0.15,
    };
    const { x, y } = grid.pointOf(stepped(tile, drift), SEA_LEVEL);
    ctx.moveTo(x - 15, y);
    ctx.quadraticCurveTo(x - 7.5, y + 6, x, y);
    ctx.quadraticCurveTo(x + 7.5, y + 6, x + 15, y);
  }
  Object.assign(ctx, {
    strokeStyle: "#ffffff77",
    lineWidth: 2.5,
    lineCap: "round",
    lineJoin: "round",
  });
  ctx.stroke();
}

function drawCliffs(ctx: Context2D, { grid, groundAt }: Landscape, land: Tile[]): void {
  for (const [index, side] of SIDES.slice(0, 2).entries()) {
    const edge = land.filter((tile) => groundAt(stepped(tile, side))?.height !== 0);
    for (const [top, bottom, colours] of STRATA) {
      const faces = edge.map((tile) => [
        ...grid.stripOn(tile, side, top, [0, 0]).slice(0, 2),
        ...grid.stripOn(tile, side, bottom, [0, 0]).slice(2),
      ]);
      fillPolygons(ctx, faces, colours[index === 0 ? 0 : 1], 0.4);
    }
  }
}

function drawBorders(
  ctx: Context2D,
  { grid, groundAt, ownerAt, viewer }: Landscape,
  tiles: Tile[],
  height: number,
): void {
  for (const owner of new Set(tiles.map(ownerAt))) {
    if (owner === null) continue;
    const { bright, dark } = teamOf(owner);
    // Nothing is known about who owns the land under a cloud, so no border is drawn against it.
    const isForeign = (tile: Tile): boolean => groundAt(tile) !== null && ownerAt(tile) !== owner;
    const edges = tiles
      .filter((tile) => ownerAt(tile) === owner)
      .flatMap((tile) =>
        SIDES.filter((side) => isForeign(stepped(tile, side))).map((side) => ({ tile, side })),
      );
    const spans: Range[] = viewer === null || viewer === owner ? [[0, 1]] : DASHES;
    const rails = edges.flatMap(({ tile, side }) =>
      spans.map((span) => grid.stripOn(tile, side, height, [0.01, 0.07], span)),
    );
    fillPolygons(
      ctx,
      edges.map(({ tile, side }) => grid.stripOn(tile, side, height, [0, 0.2])),
      `${bright}24`,
    );
    fillPolygons(ctx, rails, dark, 0.8);
    fillPolygons(
      ctx,
      rails.map((rail) => shifted(rail, -3.3)),
      bright,
      0.8,
    );
  }
}

export function drawGround(ctx: Context2D, landscape: Landscape, tiles: Tile[]): void {
  const at = (height: number): Tile[] =>
    tiles.filter((tile) => landscape.groundAt(tile)?.height === height);
  const [sea, land] = [at(SEA_LEVEL), at(0)];
  fillTops(ctx, landscape, sea);
  drawSurf(ctx, landscape, sea);
  drawBorders(ctx, landscape, sea, SEA_LEVEL);
  drawCliffs(ctx, landscape, land);
  fillTops(ctx, landscape, land);
  drawBorders(ctx, landscape, land, 0);
}
