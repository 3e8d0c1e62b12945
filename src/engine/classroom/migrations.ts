// Brings a stored class up to date.
import { type MigrationChain, migrate, unchanged } from "../migrations.ts";
import { fromFormat1 } from "./format-1.ts";
import type { Classroom } from "./state.ts";

/** The format of every row of a class. This chain migrates the roster and the rounds, together. */
export const CLASS_FORMAT: MigrationChain = {
  name: "The class",
  version: 2,
  steps: { 1: fromFormat1 },
};

/** Each of the other rows is migrated on its own. A step takes and returns `{ name, value }`. */
const EXTRA_ROW_FORMAT: MigrationChain = {
  name: "A row of the class",
  version: CLASS_FORMAT.version,
  steps: { 1: unchanged },
};

/** A migration changes replies, so each step raises the class's version, and clients are sent the class again. */
export function migrateClass(stored: unknown, format: number): Classroom {
  const { roster, rounds } = migrate<Classroom>(CLASS_FORMAT, stored, format);
  return { roster: { ...roster, version: roster.version + CLASS_FORMAT.version - format }, rounds };
}

export function migrateExtraRow<Value>(name: string, value: unknown, format: number): Value {
  return migrate<{ value: Value }>(EXTRA_ROW_FORMAT, { name, value }, format).value;
}
