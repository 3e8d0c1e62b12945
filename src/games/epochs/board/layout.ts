// Lays the island out in the camera's world. A sector is a square of tiles, and a ragged shore surrounds the mainland.
import {
  HALF_HEIGHT,
  HALF_WIDTH,
  IsoGrid,
  SIDES,
  stepped,
  type Tile,
} from "../../../sdk/board/isometric/iso-grid.ts";
import { noiseAt } from "../../../sdk/board/solids/vector.ts";
import type { Area, Point, Size } from "../../../sdk/board/viewport/camera.ts";
import { at } from "../../../sdk/game/json.ts";
import { leastBy } from "../../../sdk/game/order.ts";
import type { Level, SectorLayout } from "../rules/types.ts";

/** A sector has this many tiles along each side. */
export const SECTOR_TILES = 5;
/** The world has this much sea around the outermost sectors' centres. */
const MARGIN: Size = { width: 470, height: 760 };

/** These places of a sector are in world units from its centre. */
export const SPOTS = {
  centre: { x: 0, y: 0 },
  tower: { x: 0, y: -70 },
  mine: { x: -250, y: -2 },
  factory: { x: 250, y: 2 },
  lab: { x: 150, y: -100 },
  wood: { x: -160, y: -104 },
  crossing: { x: 0, y: 59 },
  defenders: { x: -84, y: 112 },
  attackers: { x: 84, y: 112 },
} satisfies Record<string, Point>;
export type Spot = keyof typeof SPOTS;

/** An islet touches the mainland at a corner, so it is moved out to sea. */
function firstTileOf(level: Level, { x, y, neighbours }: SectorLayout): Tile {
  const touching = level.sectors.filter(
    (other) =>
      neighbours.length === 0 && Math.abs(other.x - x) === 1 && Math.abs(other.y - y) === 1,
  );
  const away = (axis: "x" | "y", own: number): number =>
    own * SECTOR_TILES + Math.sign(touching.reduce((sum, other) => sum + own - other[axis], 0));
  return { x: away("x", x), y: away("y", y) };
}

const keyOf = ({ x, y }: Tile): number => x * 1000 + y;

export class Island extends IsoGrid {
  readonly level: Level;
  /** This is the size of the camera's world. */
  readonly extent: Size;
  readonly #centres: Tile[];
  readonly #origin: Point;
  readonly #sectors = new Map<number, number>();
  readonly #shore = new Set<number>();
  readonly #coast = new Set<number>();

  constructor(level: Level) {
    super(0);
    this.level = level;
    const firsts = level.sectors.map((sector) => firstTileOf(level, sector));
    this.#centres = firsts.map((tile) => stepped(tile, { x: 1, y: 1 }, (SECTOR_TILES - 1) / 2));
    const points = this.#centres.map((tile) => super.pointOf(tile));
    const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
    this.#origin = { x: Math.min(...xs) - MARGIN.width, y: Math.min(...ys) - MARGIN.height };
    this.extent = {
      width: Math.max(...xs) + MARGIN.width - this.#origin.x,
      height: Math.max(...ys) + MARGIN.height - this.#origin.y,
    };
    const tiles = firsts.map((first) =>
      Array.from({ length: SECTOR_TILES ** 2 }, (_, index) =>
        stepped(first, { x: index % SECTOR_TILES, y: Math.floor(index / SECTOR_TILES) }),
      ),
    );
    for (const [id, own] of tiles.entries())
      for (const tile of own) this.#sectors.set(keyOf(tile), id);
    const islets = tiles.filter((_, id) => at(level.sectors, id).neighbours.length === 0).flat();
    for (const tile of tiles.flat().flatMap((one) => SIDES.map((side) => stepped(one, side)))) {
      const isClear = islets.every(({ x, y }) => Math.hypot(x - tile.x, y - tile.y) > 2.5);
      if (isClear && noiseAt(tile.x >> 1, tile.y >> 1) + 0.3 * noiseAt(tile.x, tile.y) > 0.48)
        this.#shore.add(keyOf(tile));
    }
    for (const key of [...this.#sectors.keys(), ...this.#shore])
      for (const x of [-1, 0, 1])
        for (const y of [-1, 0, 1]) this.#coast.add(key + keyOf({ x, y }));
  }

  override pointOf(tile: Tile, height = 0): Point {
    const { x, y } = super.pointOf(tile, height);
    return { x: x - this.#origin.x, y: y - this.#origin.y };
  }

  /** This is the part of the world that the land fills. */
  override get bounds(): Area {
    const across = MARGIN.width - (SECTOR_TILES + 1) * HALF_WIDTH;
    const down = MARGIN.height - (SECTOR_TILES + 1) * HALF_HEIGHT;
    const { width, height } = this.extent;
    return { left: across, top: down, right: width - across, bottom: height - down };
  }

  sectorOn(tile: Tile): number | undefined {
    return this.#sectors.get(keyOf(tile));
  }

  isLand(tile: Tile): boolean {
    return this.#sectors.has(keyOf(tile)) || this.#shore.has(keyOf(tile));
  }

  /** Checks whether a tile is land or touches it. */
  isCoast(tile: Tile): boolean {
    return this.#coast.has(keyOf(tile));
  }

  placeOf(sector: number, spot: Spot = "centre", dx = 0, dy = 0): Point {
    const { x, y } = this.pointOf(at(this.#centres, sector));
    return { x: x + SPOTS[spot].x + dx, y: y + SPOTS[spot].y + dy };
  }

  outlineOf(sector: number, extent = 1): Point[] {
    return this.squareOn(at(this.#centres, sector), 0, SECTOR_TILES * extent);
  }

  /** A point on the shore, or just off it, counts for the nearest sector. */
  sectorAt(point: Point): number | null {
    const tilesAway = (id: number): number => {
      const { x, y } = this.placeOf(id);
      return (Math.abs(point.x - x) / HALF_WIDTH + Math.abs(point.y - y) / HALF_HEIGHT) / 2;
    };
    const nearest = leastBy(this.level.sectors.keys(), tilesAway) ?? 0;
    return tilesAway(nearest) < SECTOR_TILES / 2 + 1 ? nearest : null;
  }

  /** Returns the nearest sector along one of the grid's axes, even if it lies across water. */
  sectorTowards(from: number, direction: Point): number {
    const start = at(this.level.sectors, from);
    const ahead = this.level.sectors
      .map(({ x, y }, id) => ({ id, dx: x - start.x, dy: y - start.y }))
      .filter(({ dx, dy }) => dx * direction.x + dy * direction.y > 0);
    const cost = ({ dx, dy }: { dx: number; dy: number }): number =>
      dx * dx + dy * dy + Math.abs(dx * direction.y + dy * direction.x);
    return leastBy(ahead, cost)?.id ?? from;
  }
}
