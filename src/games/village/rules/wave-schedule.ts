import type { Level } from "./types.ts";

/** Returns the first wave at or after `tick`, or null if no more will come. */
export function nextWave(
  { mode, limit, figures: { waves } }: Level,
  tick: number,
): { wave: number; tick: number } | null {
  const first = Math.min(waves.first, Math.floor(limit / 2));
  const past = Math.max(0, Math.ceil((tick - first) / waves.every));
  const due = first + past * waves.every;
  return mode === "defence" && due < limit ? { wave: past + 1, tick: due } : null;
}
