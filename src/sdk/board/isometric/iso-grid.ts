// Places a square map of tiles in a camera's world. A world unit is a model's unit.
import { column, row } from "../../game/grid.ts";
import { project, TILE } from "../solids/projection.ts";
import type { Area, Point, Size } from "../viewport/camera.ts";

/** These are a tile's column and row. They may lie outside the map, and may be fractions. */
export type Tile = Point;

/** A tile reaches this far right of its centre, and this far below it. */
export const [HALF_WIDTH] = project([TILE, 0, 0]);
export const [, HALF_HEIGHT] = project([TILE, 0, 0]);

/** The world has this much room around the map, so that its corners can be moved clear of the controls. */
const PADDING: Size = { width: 110, height: 260 };

/** The four sides of a tile, as steps to the neighbour there. The first two face the camera. */
export const SIDES: readonly Tile[] = [
  { x: 1, y: 0 },
  { x: 0, y: 1 },
  { x: -1, y: 0 },
  { x: 0, y: -1 },
];

export function stepped(tile: Tile, step: Tile, times = 1): Tile {
  return { x: tile.x + step.x * times, y: tile.y + step.y * times };
}

export class IsoGrid {
  /** This is the number of tiles along each side. */
  readonly size: number;
  readonly world: Size;

  constructor(size: number) {
    this.size = size;
    this.world = {
      width: 2 * (size * HALF_WIDTH + PADDING.width),
      height: 2 * (size * HALF_HEIGHT + PADDING.height),
    };
  }

  /** This is the part of the world that the map fills, with a tile to spare all round. */
  get bounds(): Area {
    const [across, down] = [PADDING.width - HALF_WIDTH, PADDING.height - HALF_HEIGHT];
    return {
      left: across,
      top: down,
      right: this.world.width - across,
      bottom: this.world.height - down,
    };
  }

  tileOf(cell: number): Tile {
    return { x: column(this.size, cell), y: row(this.size, cell) };
  }

  /** Returns the point of the world that shows a tile's centre, `height` units above the land. */
  pointOf({ x, y }: Tile, height = 0): Point {
    const [right, down] = project([x * TILE, y * TILE, height]);
    return { x: this.world.width / 2 + right, y: PADDING.height + HALF_HEIGHT + down };
  }

  /** Returns the tile that a point shows, if the ground there lies at `height`. */
  tileUnder(point: Point, height = 0): Tile {
    const first = this.pointOf({ x: 0, y: 0 }, height);
    const [across, down] = [(point.x - first.x) / HALF_WIDTH, (point.y - first.y) / HALF_HEIGHT];
    return { x: Math.round((down + across) / 2), y: Math.round((down - across) / 2) };
  }

  /**
   * Returns the tiles on which something may stand that reaches into an area, from the back to the
   * front. `tallest` is how far such a thing reaches up the screen.
   */
  tilesIn({ left, top, right, bottom }: Area, tallest: number): Tile[] {
    const first = this.pointOf({ x: 0, y: 0 });
    const tiles: Tile[] = [];
    const [fromAcross, toAcross] = [
      Math.floor((left - first.x) / HALF_WIDTH) - 1,
      (right - first.x) / HALF_WIDTH + 1.5,
    ];
    const toDown = (bottom + tallest - first.y) / HALF_HEIGHT;
    for (let down = Math.floor((top - first.y) / HALF_HEIGHT) - 1; down <= toDown; down++) {
      for (let across = fromAcross + ((fromAcross + down) & 1); across <= toAcross; across += 2)
        tiles.push({ x: (down + across) / 2, y: (down - across) / 2 });
    }
    return tiles;
  }

  /** Returns the corners of a square on a tile. An `extent` of 1 covers the whole tile. */
  squareOn(tile: Tile, height = 0, extent = 1): Point[] {
    const { x, y } = this.pointOf(tile, height);
    const [dx, dy] = [HALF_WIDTH * extent, HALF_HEIGHT * extent];
    return [
      { x, y: y - dy },
      { x: x + dx, y },
      { x, y: y + dy },
      { x: x - dx, y },
    ];
  }

  /**
   * Returns the corners of a strip along one side of a tile. `depth` says how far in from that side it
   * starts and ends, and `span` how far along it, both in fractions of a tile.
   */
  stripOn(tile: Tile, side: Tile, height: number, depth: Range, span: Range = [0, 1]): Point[] {
    const corner = (inwards: number, along: number): Point =>
      this.pointOf(
        stepped(stepped(tile, side, 0.5 - inwards), { x: side.y, y: -side.x }, along - 0.5),
        height,
      );
    return [
      corner(depth[0], span[0]),
      corner(depth[0], span[1]),
      corner(depth[1], span[1]),
      corner(depth[1], span[0]),
    ];
  }
}

export type Range = readonly [from: number, to: number];
