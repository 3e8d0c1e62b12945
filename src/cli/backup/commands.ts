// Each object has a database of its own, so no copy of a running server's folder shows them all at one moment.
// Both commands therefore take the server's lock.
import { existsSync, mkdirSync, renameSync, rmSync, statSync } from "node:fs";
import { dirname, resolve } from "node:path";
import type { Command } from "commander";
import { dataOption, objectsFolder } from "../serve/data-folder.ts";
import { lockFolder } from "../serve/lock.ts";
import { findOrphanedServer } from "../serve/orphan.ts";
import { databaseFiles, filesUnder, pack, unpack } from "./archive.ts";

interface Flags {
  data: string;
}

export function addBackupCommands(program: Command): void {
  program
    .command("backup <file>")
    .description("save everything that a stopped server has stored, in one new file")
    .addOption(dataOption())
    .action((file: string, { data }: Flags) => backup(resolve(file), resolve(data)));
  program
    .command("restore <file>")
    .description("put a backup into a folder that holds no data yet")
    .addOption(dataOption())
    .action((file: string, { data }: Flags) => restore(resolve(file), resolve(data)));
}

async function requireStopped(data: string): Promise<void> {
  await lockFolder(data, "Stop it with Ctrl+C, and run this again.");
  const orphan = await findOrphanedServer(data);
  if (orphan)
    throw new Error(
      `A Matchstick on port ${orphan.port} is still using ${data}. End process ${orphan.pid}, and run this again.`,
    );
}

/** A server makes these files even if nobody stores anything. */
const BOOKKEEPING = /\/metadata\.sqlite|-Status\//;

function holdsData(data: string, list: (folder: string) => string[]): boolean {
  const folder = objectsFolder(data);
  return existsSync(folder) && list(folder).some((path) => !BOOKKEEPING.test(path));
}

/** What `write` makes gets its name only when it is complete, so an interruption leaves nothing that looks whole. */
async function writeWhole(path: string, write: (partial: string) => Promise<void>): Promise<void> {
  const partial = `${path}.partial`;
  const remove = (): void => rmSync(partial, { recursive: true, force: true });
  mkdirSync(dirname(path), { recursive: true });
  remove();
  try {
    await write(partial);
    renameSync(partial, path);
  } finally {
    remove();
  }
}

async function backup(file: string, data: string): Promise<void> {
  if (!holdsData(data, databaseFiles))
    throw new Error(`${data} holds no data. Name the server's folder with --data.`);
  if (existsSync(file))
    throw new Error(`${file} exists already. Choose a new name for the backup.`);
  await requireStopped(data);
  await writeWhole(file, (partial) => pack(objectsFolder(data), partial));
  console.log(`Saved ${data} as ${file} (${Math.ceil(statSync(file).size / 1024)} KB).`);
  console.log("It holds pupils' names and work, and is not encrypted. Keep it somewhere safe.");
}

async function restore(file: string, data: string): Promise<void> {
  if (!existsSync(file)) throw new Error(`There is no file ${file}.`);
  if (statSync(file).isDirectory())
    throw new Error(`${file} is a folder. Name the file that the backup command made.`);
  await requireStopped(data);
  // The folder is replaced, so files that no server made count too.
  if (holdsData(data, filesUnder))
    throw new Error(
      `${data} holds data already, which a restore never overwrites. Rename that folder, or choose a new one with --data.`,
    );
  await writeWhole(objectsFolder(data), async (partial) => {
    await unpack(file, partial);
    // At most the bookkeeping files are there.
    rmSync(objectsFolder(data), { recursive: true, force: true });
  });
  console.log(`Restored ${file}. Start the server with --data "${data}".`);
  console.log("A backup holds no settings. If the site had a HOST_KEY, set it again.");
}
