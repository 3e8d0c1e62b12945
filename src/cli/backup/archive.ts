// A backup is a SQLite database with one row for each file. Each is gzipped, which also gives it a checksum.
// Unlike a zip file that is made in memory, it can hold any number of files of any total size.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join, relative, sep } from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import { openDatabase } from "../sqlite.ts";

const FORMAT = 1;
/** An object's class and one of its files. A path of any other shape could lead out of the folder. */
const PATH = /^[\w-]+\/[\w-]+\.sqlite(-wal)?$/;

/** Lists the files at any depth, by their paths from the folder. */
export function filesUnder(folder: string): string[] {
  return readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => !entry.isDirectory())
    .map(({ parentPath, name }) => relative(folder, join(parentPath, name)).replaceAll(sep, "/"));
}

/** Lists the databases in a folder of objects, with their write-ahead logs, which hold the latest changes. */
export function databaseFiles(folder: string): string[] {
  return filesUnder(folder).filter((path) => PATH.test(path));
}

export async function pack(folder: string, file: string): Promise<void> {
  // It holds pupils' names and the push keys, so only its owner may read it.
  writeFileSync(file, "", { mode: 0o600 });
  const archive = await openDatabase(file);
  try {
    archive.exec(`BEGIN; PRAGMA user_version = ${FORMAT};
      CREATE TABLE matchstick_files (path TEXT PRIMARY KEY, gzip BLOB)`);
    const insert = archive.prepare("INSERT INTO matchstick_files VALUES (?, ?)");
    for (const path of databaseFiles(folder))
      insert.run(path, gzipSync(readFileSync(join(folder, path))));
    archive.exec("COMMIT");
  } finally {
    archive.close();
  }
}

async function* filesIn(file: string): AsyncGenerator<[path: string, bytes: Buffer]> {
  const archive = await openDatabase(file, { readOnly: true });
  try {
    const rows = archive.prepare("SELECT path, gzip FROM matchstick_files");
    if (archive.prepare("PRAGMA user_version").get()?.user_version !== FORMAT)
      throw new Error("a later release made it");
    for (const { path, gzip } of rows.iterate()) {
      if (!PATH.test(String(path))) throw new Error("it names a file that no server stores");
      yield [String(path), gunzipSync(gzip as Uint8Array)];
    }
  } catch (error) {
    const { message } = error as Error;
    throw new Error(
      `${file} is damaged, or is no backup that this release can read (${message}). Nothing was restored. Copy the file again, or try another backup.`,
    );
  } finally {
    archive.close();
  }
}

export async function unpack(file: string, folder: string): Promise<void> {
  mkdirSync(folder);
  for await (const [path, bytes] of filesIn(file)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), bytes, { flush: true });
  }
}
