// Lays out the paths between a village's buildings. They are only a picture, and the rules know nothing of them.
import type { IsoGrid, Tile } from "../../../../sdk/board/isometric/iso-grid.ts";
import { column, row, squaredDistance } from "../../../../sdk/game/grid.ts";
import { leastBy } from "../../../../sdk/game/order.ts";
import { GRASS } from "../../rules/figures.ts";
import type { Level, Placement } from "../../rules/types.ts";

/** A building that is more than this many cells from all others has no path. */
const LONGEST = 9;

/** Counts what lies in the way between two cells of one row or column. Water and rock cannot be crossed. */
function obstacles({ size, terrain, deposits }: Level, from: number, to: number): number {
  const step = row(size, from) === row(size, to) ? 1 : size;
  let count = 0;
  for (let cell = Math.min(from, to); cell <= Math.max(from, to); cell += step)
    count += terrain[cell] === GRASS ? Number(cell in deposits) : Number.POSITIVE_INFINITY;
  return count;
}

/**
 * Returns a path from each building to the nearest older one. Paths keep to the map's two
 * directions, so each has one corner.
 */
export function pathsAmong(level: Level, grid: IsoGrid, buildings: Placement[]): Tile[][] {
  const { size } = level;
  return buildings.flatMap(({ at: from }, index) => {
    const older = buildings.slice(0, index);
    const to = leastBy(older, (one) => squaredDistance(size, from, one.at))?.at;
    if (to === undefined || squaredDistance(size, from, to) > LONGEST ** 2) return [];
    const cost = (corner: number): number =>
      obstacles(level, from, corner) + obstacles(level, corner, to);
    const [one, other] = [
      row(size, from) * size + column(size, to),
      row(size, to) * size + column(size, from),
    ];
    const corner = cost(one) <= cost(other) ? one : other;
    return Number.isFinite(cost(corner))
      ? [[from, corner, to].map((cell) => grid.tileOf(cell))]
      : [];
  });
}
