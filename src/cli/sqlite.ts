import type { DatabaseSync, DatabaseSyncOptions } from "node:sqlite";

export async function openDatabase(
  path: string,
  options: DatabaseSyncOptions = {},
): Promise<DatabaseSync> {
  // Node 22 would print that this module is experimental.
  process.removeAllListeners("warning");
  const sqlite = await import("node:sqlite");
  return new sqlite.DatabaseSync(path, options);
}
