// These functions work on counts by name, in which a missing name means zero.
export type Counts<Key extends string> = Partial<Record<Key, number>>;

export function add<Key extends string>(record: Counts<Key>, key: Key, amount: number): void {
  const sum = (record[key] ?? 0) + amount;
  if (sum > 0) record[key] = sum;
  else delete record[key];
}

export function total(record: Counts<string>): number {
  let sum = 0;
  for (const key in record) sum += record[key] ?? 0;
  return sum;
}

/** Lists the counts above 0, sorted by name. */
export function counts<Key extends string>(record: Counts<Key>): [Key, number][] {
  return (Object.entries(record) as [Key, number][])
    .filter(([, count]) => count > 0)
    .sort(([a], [b]) => (a < b ? -1 : 1));
}
