// Fog hides units, buildings and how much is left of each deposit. Every seat knows the map itself.

import { column, row, squaredDistance } from "../../../../sdk/game/grid.ts";
import { diff } from "../../../../sdk/game/patch.ts";
import type { Level, Placement } from "../types.ts";
import { allied, kindOf } from "../units.ts";

/**
 * Checks whether two cells are within a circle of `radius`. A radius of 1 includes the diagonals.
 */
export function inRange(size: number, from: number, to: number, radius: number): boolean {
  return squaredDistance(size, from, to) <= radius * (radius + 1);
}

function sightRadius(level: Level, unit: Placement): number {
  return Math.max(level.figures.sight, kindOf(level, unit).range);
}

/** A viewpoint packs a cell and the radius that is seen from it into one number. */
type Viewpoint = number;

/**
 * This caches each seat's latest sight. A tick needs it three times: to act, to remember and to
 * build the view.
 */
const latest = new WeakMap<Level, { viewpoints: Viewpoint[]; seen: Uint8Array }[]>();

function seenFrom(size: number, viewpoints: Viewpoint[]): Uint8Array {
  const seen = new Uint8Array(size * size);
  // Several units on one cell are handled once.
  for (const viewpoint of new Set(viewpoints)) {
    const radius = Math.floor(viewpoint / seen.length);
    const x = column(size, viewpoint);
    const y = row(size, viewpoint % seen.length);
    for (let line = Math.max(0, y - radius); line <= Math.min(size - 1, y + radius); line++) {
      const reach = Math.floor(Math.sqrt(radius * (radius + 1) - (line - y) * (line - y)));
      const last = line * size + Math.min(size - 1, x + reach);
      for (let cell = line * size + Math.max(0, x - reach); cell <= last; cell++) seen[cell] = 1;
    }
  }
  return seen;
}

/**
 * Returns 1 for each cell that a seat sees. The array is shared, so do not change it. Allies share
 * their sight.
 */
export function sightOf(level: Level, units: Placement[], seat: number | null): Uint8Array {
  const { size } = level;
  if (seat === null) return seenFrom(size, []);
  const viewpoints = units
    .filter(({ owner }) => allied(level, seat, owner))
    .map((unit) => sightRadius(level, unit) * size * size + unit.at);
  const sights = latest.get(level) ?? [];
  const known = sights[seat];
  if (known && diff(known.viewpoints, viewpoints) === undefined) return known.seen;
  const seen = seenFrom(size, viewpoints);
  sights[seat] = { viewpoints, seen };
  latest.set(level, sights);
  return seen;
}
