// A profile keeps an entry for each number of stars that a puzzle has earned, so a device that is out of date
// cannot take any away.
import { entriesReceived, readEntry, writeEntry } from "../../base/storage/entries.ts";

export const MOST_STARS = 3;

/** A component that calls this renders again when entries arrive from another device. */
export function starsOf(id: string): number {
  void entriesReceived.value;
  return [3, 2, 1].find((stars) => readEntry(`puzzle:${id}:${stars}`)) ?? 0;
}

export function recordStars(id: string, stars: number): void {
  if (stars > starsOf(id)) writeEntry(`puzzle:${id}:${stars}`, true);
}
