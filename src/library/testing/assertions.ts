import assert from "node:assert/strict";
import { diff } from "../../sdk/game/patch.ts";

/** Compares as JSON does: the order of keys does not count. A failure shows only what differs. */
export function assertSame(actual: unknown, expected: unknown, fault: string): void {
  const difference = diff(expected, actual);
  if (difference !== undefined) assert.fail(`${fault}: ${JSON.stringify(difference)}`);
}

export function assertHas(record: object, keys: readonly string[]): void {
  const present = new Set(
    Object.entries(record).flatMap(([key, value]) => (value === "" ? [] : key)),
  );
  const missing = keys.filter((key) => !present.has(key));
  assert(missing.length === 0, `These are missing: ${missing.join(", ")}`);
}
