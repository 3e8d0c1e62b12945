/** Compares lists of numbers, the first that differs deciding. */
function compare(a: readonly number[], b: readonly number[]): number {
  const index = a.findIndex((value, i) => value !== b[i]);
  return index < 0 ? 0 : (a[index] ?? 0) - (b[index] ?? 0);
}

/** Ranks from 1 for the greatest merit, with ties sharing a rank. Later numbers break ties. */
export function ranksBy(merits: readonly (readonly number[])[]): number[] {
  return merits.map((merit) => 1 + merits.filter((other) => compare(other, merit) > 0).length);
}

/** The first item of least cost. */
export function leastBy<T>(items: Iterable<T>, cost: (item: T) => number): T | undefined {
  let best: T | undefined;
  let least = Number.POSITIVE_INFINITY;
  for (const item of items) {
    const value = cost(item);
    if (best !== undefined && !(value < least)) continue;
    best = item;
    least = value;
  }
  return best;
}
