// Fog hides units, buildings and how far deposits are worked. The lie of the land is known to all.
import { column, row, squaredDistance } from "../common/grid.ts";
import { SIGHT } from "./figures.ts";
import { kindOf } from "./holdings.ts";
import type { Landmark, Level } from "./types.ts";

/** Within a round `radius`; a radius of 1 includes the diagonals. */
export function inRange(size: number, from: number, to: number, radius: number): boolean {
  return squaredDistance(size, from, to) <= radius * (radius + 1);
}

export function sightRadius(level: Level, unit: Landmark): number {
  return Math.max(SIGHT, kindOf(level, unit).range);
}

/** 1 for each cell that a seat sees. Defenders see for each other. */
export function sightOf(level: Level, units: Iterable<Landmark>, seat: number | null): Uint8Array {
  const { size, mode } = level;
  const seen = new Uint8Array(size * size);
  if (seat === null) return seen;
  // The widest look taken from each cell: a crowd on one cell looks once.
  const looked = new Uint8Array(size * size);
  for (const unit of units) {
    if (mode === "defence" ? unit.owner === null : unit.owner !== seat) continue;
    const radius = sightRadius(level, unit);
    if ((looked[unit.at] ?? 0) >= radius) continue;
    looked[unit.at] = radius;
    const x = column(size, unit.at);
    const y = row(size, unit.at);
    for (let line = Math.max(0, y - radius); line <= Math.min(size - 1, y + radius); line++) {
      const reach = Math.floor(Math.sqrt(radius * (radius + 1) - (line - y) * (line - y)));
      const last = line * size + Math.min(size - 1, x + reach);
      for (let cell = line * size + Math.max(0, x - reach); cell <= last; cell++) seen[cell] = 1;
    }
  }
  return seen;
}
