// This module decides where a building may stand. Each keeps a free ring around it, so that
// buildings cannot wall anything in.
import { column, distance, row, squaredDistance, within } from "../../../../sdk/game/grid.ts";
import { hasHouses, walks } from "../economy/tree.ts";
import { GRASS } from "../figures.ts";
import type { Level, Placement, SeenUnit } from "../types.ts";
import { kindOf, productions } from "../units.ts";
import { resourceAt, type Worked } from "./deposits.ts";

/** Further from home than this, a building stands closer to its neighbours instead. */
const ROOMY_RADIUS = 6;

export function buildingCells(level: Level, units: Placement[]): number[] {
  return units.filter((unit) => !walks(kindOf(level, unit))).map((unit) => unit.at);
}

/** Lists the cells where a seat knows of a building or has ordered one. */
export function takenCells(
  level: Level,
  own: SeenUnit[],
  landmarks: Record<number, Placement>,
): number[] {
  const planned = own.flatMap(productions).flatMap((order) => order.at ?? []);
  return [...buildingCells(level, [...own, ...Object.values(landmarks)]), ...planned];
}

/** Returns the code with which building on a cell is refused, or null. */
export function siteFault(
  level: Level,
  worked: Worked,
  taken: number[],
  cell: number,
): "not_clear" | "too_close" | null {
  const { size, terrain: ground } = level;
  if (ground[cell] !== GRASS || resourceAt(level, worked, cell) !== undefined) return "not_clear";
  if (taken.some((other) => distance(size, other, cell) <= 1)) return "too_close";
  const ring = within(size, cell, 1);
  return ring.length === 9 && ring.every((near) => ground[near] === GRASS) ? null : "not_clear";
}

/** `order` decides between cells that are equally near. */
export function siteNear(
  level: Level,
  worked: Worked,
  taken: number[],
  centre: number,
  radius: number,
  order: (cell: number) => number = (cell) => cell,
): number | undefined {
  const away = (cell: number): number => squaredDistance(level.size, cell, centre);
  return within(level.size, centre, radius)
    .sort((a, b) => away(a) - away(b) || order(a) - order(b))
    .find((cell) => siteFault(level, worked, taken, cell) === null);
}

/** Numbers the cells from the corner that is nearest to `home`, so that no seat builds nearer to its rivals. */
function fromCorner(size: number, home: number): (cell: number) => number {
  const inward = (axis: typeof row, cell: number): number =>
    axis(size, home) < size / 2 ? axis(size, cell) : size - 1 - axis(size, cell);
  return (cell) => inward(row, cell) * size + inward(column, cell);
}

/**
 * Where houses make a village large, a site near home keeps two cells from other buildings if it can. The
 * board draws buildings larger than their cells, and they would otherwise hide each other.
 */
export function homeSite(
  level: Level,
  worked: Worked,
  taken: number[],
  home: number,
  radius: number,
): number | undefined {
  const widened = (): number[] => taken.flatMap((cell) => within(level.size, cell, 1));
  const roomy = hasHouses(level.economy)
    ? siteNear(level, worked, widened(), home, ROOMY_RADIUS, fromCorner(level.size, home))
    : undefined;
  return roomy ?? siteNear(level, worked, taken, home, radius);
}
