// Fog hides units, buildings and how far deposits are worked. The lie of the land is known to all.

import { column, row, squaredDistance } from "../../../../sdk/game/grid.ts";
import { diff } from "../../../../sdk/game/patch.ts";
import { SIGHT } from "../figures.ts";
import type { Level, Placement } from "../types.ts";
import { kindOf } from "../units.ts";

/** Within a round `radius`; a radius of 1 includes the diagonals. */
export function inRange(size: number, from: number, to: number, radius: number): boolean {
  return squaredDistance(size, from, to) <= radius * (radius + 1);
}

export function sightRadius(level: Level, unit: Placement): number {
  return Math.max(SIGHT, kindOf(level, unit).range);
}

/** A cell and the radius seen from it, as one number. */
type Look = number;

/** By level and seat. A tick asks three times for one sight: to note, to show and to act. */
const latest = new WeakMap<Level, { looks: Look[]; seen: Uint8Array }[]>();

function seenFrom(size: number, looks: Look[]): Uint8Array {
  const seen = new Uint8Array(size * size);
  // A crowd on one cell looks once.
  for (const look of new Set(looks)) {
    const radius = Math.floor(look / seen.length);
    const x = column(size, look);
    const y = row(size, look % seen.length);
    for (let line = Math.max(0, y - radius); line <= Math.min(size - 1, y + radius); line++) {
      const reach = Math.floor(Math.sqrt(radius * (radius + 1) - (line - y) * (line - y)));
      const last = line * size + Math.min(size - 1, x + reach);
      for (let cell = line * size + Math.max(0, x - reach); cell <= last; cell++) seen[cell] = 1;
    }
  }
  return seen;
}

/** 1 for each cell that a seat sees; not to be changed. Defenders see for each other. */
export function sightOf(level: Level, units: Placement[], seat: number | null): Uint8Array {
  const { size, mode } = level;
  if (seat === null) return seenFrom(size, []);
  const looks = units
    .filter(({ owner }) => (mode === "defence" ? owner !== null : owner === seat))
    .map((unit) => sightRadius(level, unit) * size * size + unit.at);
  const sights = latest.get(level) ?? [];
  const known = sights[seat];
  if (known && diff(known.looks, looks) === undefined) return known.seen;
  const seen = seenFrom(size, looks);
  sights[seat] = { looks, seen };
  latest.set(level, sights);
  return seen;
}
