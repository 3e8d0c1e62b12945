import { WAVES } from "./figures.ts";
import type { Level } from "./types.ts";

/** Returns the first wave at or after `tick`, or null if no more will come. */
export function nextWave(
  { mode, limit }: Level,
  tick: number,
): { wave: number; tick: number } | null {
  const first = Math.min(WAVES.first, Math.floor(limit / 2));
  const past = Math.max(0, Math.ceil((tick - first) / WAVES.every));
  const due = first + past * WAVES.every;
  return mode === "defence" && due < limit ? { wave: past + 1, tick: due } : null;
}
