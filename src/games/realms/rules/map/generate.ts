// This module generates the land and places its castles.

import {
  allCells,
  column,
  distance,
  neighbours,
  row,
  squaredDistance,
} from "../../../../sdk/game/grid.ts";
import { at } from "../../../../sdk/game/json.ts";
import { square } from "../../../../sdk/game/math.ts";
import { leastBy } from "../../../../sdk/game/order.ts";
import { flood, pathTo } from "../../../../sdk/game/paths.ts";
import type { Random } from "../../../../sdk/game/random.ts";
import { CASTLE_SPACING, CELLS_PER_CASTLE, LAND, MOUNTAIN, OCEAN } from "../figures.ts";

/** The lowest cells become ocean and the highest become mountains, in these shares of the map. */
const SHARES = { ocean: 0.2, mountain: 0.15 };
const SMOOTHING_PASSES = 2;
/**
 * Each castle takes the best of this many random cells. A higher number spreads them more evenly.
 */
const CANDIDATES = 6;

export function generateMap(size: number, random: Random): { terrain: string; castles: number[] } {
  const terrain = generateTerrain(size, random);
  const castles = placeCastles(size, terrain, random);
  for (const castle of castles) {
    // With its four straight neighbours on land, a castle never blocks the way past it.
    for (const cell of [castle, ...neighbours(size, castle).slice(0, 4)]) terrain[cell] = LAND;
  }
  joinByLand(size, terrain, castles);
  return { terrain: terrain.join(""), castles };
}

/** Draws a random height for each cell, and smooths it toward the heights of its neighbours. */
function generateTerrain(size: number, random: Random): string[] {
  let heights = allCells(size).map(() => random.float());
  for (let pass = 0; pass < SMOOTHING_PASSES; pass++) {
    heights = heights.map((height, cell, all) => {
      const around = neighbours(size, cell);
      const mean = around.reduce((sum, other) => sum + at(all, other), 0) / around.length;
      return 0.3 * height + 0.7 * mean;
    });
  }
  const sorted = [...heights].sort((a, b) => a - b);
  const shore = at(sorted, Math.floor(sorted.length * SHARES.ocean));
  const foothills = at(sorted, Math.floor(sorted.length * (1 - SHARES.mountain)));
  return heights.map((height) => (height < shore ? OCEAN : height < foothills ? LAND : MOUNTAIN));
}

function placeCastles(size: number, terrain: string[], random: Random): number[] {
  const inland = (value: number): boolean => value > 0 && value < size - 1;
  let free = allCells(size).filter((cell) => inland(column(size, cell)) && inland(row(size, cell)));
  const castles: number[] = [];
  while (castles.length < Math.round((size * size) / CELLS_PER_CASTLE) && free.length > 0) {
    const dry = free.filter((cell) => terrain[cell] === LAND);
    const candidates = random.shuffled(dry.length > 0 ? dry : free).slice(0, CANDIDATES);
    const castle = farthestFrom(size, castles, candidates);
    castles.push(castle);
    free = free.filter((cell) => distance(size, cell, castle) >= CASTLE_SPACING);
  }
  return castles.sort((a, b) => a - b);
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

/**
 * Returns the castles nearest the corners. A seat that started in the middle would reach most
 * villages first.
 */
export function outlying(size: number, castles: number[]): number[] {
  const middle = (size - 1) / 2;
  const far = (cell: number): number =>
    square(column(size, cell) - middle) + square(row(size, cell) - middle);
  return [...castles].sort((a, b) => far(b) - far(a)).slice(0, Math.ceil(castles.length / 3));
}

function joinByLand(size: number, terrain: string[], castles: number[]): void {
  for (const castle of castles) {
    const mainland = flood(size, castles.slice(0, 1), (_, to) => terrain[to] === LAND);
    if (mainland.has(castle)) continue;
    const anywhere = flood(size, [...mainland.keys()], () => true);
    for (const cell of pathTo(anywhere, castle)) terrain[cell] = LAND;
  }
}
