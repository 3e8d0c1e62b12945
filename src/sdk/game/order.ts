/** Compares two lists of numbers by the first number in which they differ. */
function compare(a: readonly number[], b: readonly number[]): number {
  const index = a.findIndex((value, i) => value !== b[i]);
  return index < 0 ? 0 : (a[index] ?? 0) - (b[index] ?? 0);
}

/**
 * Ranks lists of scores. The greatest gets rank 1, later numbers in a list break ties, and equal
 * lists share a rank.
 */
export function ranksBy(scores: readonly (readonly number[])[]): number[] {
  return scores.map((score) => 1 + scores.filter((other) => compare(other, score) > 0).length);
}

/** Returns the first of the items with the lowest cost. */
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
