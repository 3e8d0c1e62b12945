// The editions' map generators share these parts.
import {
  allCells,
  column,
  distance,
  neighbours,
  row,
  squaredDistance,
} from "../../../../sdk/game/grid.ts";
import { at } from "../../../../sdk/game/json.ts";
import { leastBy } from "../../../../sdk/game/order.ts";
import { flood, pathTo } from "../../../../sdk/game/paths.ts";
import type { Random } from "../../../../sdk/game/random.ts";
import { isLand, LAND } from "../figures.ts";
import type { State } from "../types.ts";

export interface Layout extends Pick<State, "terrain" | "ruins"> {
  castles: number[];
  /** Each seat starts with one of the castles. */
  capitals: number[];
  lairs: number[];
}

/** A generator knows this much of a new match. */
export type Plan = Pick<State, "options" | "figures" | "teams" | "peoples">;

const SMOOTHING_PASSES = 2;
/** Each castle takes the best of this many random cells. A higher number spreads them more evenly. */
export const CANDIDATES = 6;

/** Draws a random value for each cell, and smooths it toward the values of its neighbours. */
export function smoothNoise(size: number, random: Random): number[] {
  let values = allCells(size).map(() => random.float());
  for (let pass = 0; pass < SMOOTHING_PASSES; pass++) {
    values = values.map((value, cell, all) => {
      const around = neighbours(size, cell);
      const mean = around.reduce((sum, other) => sum + at(all, other), 0) / around.length;
      return 0.3 * value + 0.7 * mean;
    });
  }
  return values;
}

/** Returns the value below which this share of the values lies. */
export function quantile(values: number[], share: number): number {
  return at(
    [...values].sort((a, b) => a - b),
    Math.floor(values.length * share),
  );
}

/** No castle stands on the edge of the map. */
export function isInland(size: number, cell: number): boolean {
  return [column(size, cell), row(size, cell)].every((value) => value > 0 && value < size - 1);
}

/** Returns the candidate that is farthest from its nearest cell of `taken`. */
export function farthestFrom(size: number, taken: number[], candidates: number[]): number {
  const gap = (cell: number): number =>
    Math.min(
      ...taken.map(
        (other) => distance(size, cell, other) * 1e4 + squaredDistance(size, cell, other),
      ),
    );
  return leastBy(candidates, (cell) => -gap(cell)) ?? at(candidates, 0);
}

/** With its four straight neighbours on land, a castle never blocks the way past it. */
export function clearAround(size: number, terrain: string[], castle: number): void {
  for (const cell of neighbours(size, castle).slice(0, 4))
    if (!isLand(terrain[cell])) terrain[cell] = LAND;
  terrain[castle] = LAND;
}

/** Lays land along the shortest way from each site to the first. */
export function joinByLand(size: number, terrain: string[], sites: number[]): void {
  for (const site of sites) {
    const mainland = flood(size, sites.slice(0, 1), (_, to) => isLand(terrain[to]));
    if (mainland.has(site)) continue;
    const anywhere = flood(size, [...mainland.keys()], () => true);
    for (const cell of pathTo(anywhere, site)) if (!isLand(terrain[cell])) terrain[cell] = LAND;
  }
}
