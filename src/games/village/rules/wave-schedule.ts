import { WAVES } from "./figures.ts";
import type { Level } from "./types.ts";

/** The first wave at or after `tick`, or null if none is left to come. */
export function nextWave(
  { mode, limit }: Level,
  tick: number,
): { wave: number; tick: number } | null {
  const first = Math.min(WAVES.first, Math.floor(limit / 2));
  const past = Math.max(0, Math.ceil((tick - first) / WAVES.every));
  const due = first + past * WAVES.every;
  return mode === "defence" && due < limit ? { wave: past + 1, tick: due } : null;
}
