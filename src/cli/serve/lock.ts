import { mkdirSync } from "node:fs";
import { join } from "node:path";
import type { DatabaseSync } from "node:sqlite";

/** The databases are kept here, so that the garbage collector does not release their locks. */
const held: DatabaseSync[] = [];

/**
 * Two servers on one folder would overwrite each other's matches. SQLite's lock is the operating
 * system's, so it goes with the process, however that ends.
 */
export async function lockFolder(folder: string): Promise<void> {
  mkdirSync(folder, { recursive: true });
  // Node 22 would print that this module is experimental.
  process.removeAllListeners("warning");
  const sqlite = await import("node:sqlite");
  const database = new sqlite.DatabaseSync(join(folder, "lock"));
  try {
    database.exec("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE");
  } catch (error) {
    if (!/locked/.test(String(error))) throw error;
    throw new Error(
      `Another Matchstick is using ${folder}. Stop it, or choose another folder with --data.`,
    );
  }
  held.push(database);
}
