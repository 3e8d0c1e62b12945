import { mkdirSync } from "node:fs";
import { join } from "node:path";
import type { DatabaseSync } from "node:sqlite";
import { openDatabase } from "../sqlite.ts";

/** The databases are kept here, so that the garbage collector does not release their locks. */
const held: DatabaseSync[] = [];

/**
 * Two servers on one folder would overwrite each other's matches. SQLite's lock is the operating
 * system's, so it goes with the process, however that ends.
 */
export async function lockFolder(folder: string, advice: string): Promise<void> {
  mkdirSync(folder, { recursive: true });
  const database = await openDatabase(join(folder, "lock"));
  try {
    database.exec("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE");
  } catch (error) {
    if (!/locked/.test(String(error))) throw error;
    throw new Error(`A running Matchstick is using ${folder}. ${advice}`);
  }
  held.push(database);
}
