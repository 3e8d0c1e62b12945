// Counts by name, where a missing name means none.
export type Tally<Key extends string> = Partial<Record<Key, number>>;

export function add<Key extends string>(tally: Tally<Key>, key: Key, amount: number): void {
  const sum = (tally[key] ?? 0) + amount;
  if (sum > 0) tally[key] = sum;
  else delete tally[key];
}

export function total(tally: Tally<string>): number {
  let sum = 0;
  for (const key in tally) sum += tally[key] ?? 0;
  return sum;
}

/** Those above 0, sorted by name. */
export function counts<Key extends string>(tally: Tally<Key>): [Key, number][] {
  return (Object.entries(tally) as [Key, number][])
    .filter(([, count]) => count > 0)
    .sort(([a], [b]) => (a < b ? -1 : 1));
}
