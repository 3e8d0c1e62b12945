// If only `serve` is killed, its workerd lives on and keeps writing to the folder. The next `serve` ends it.
import type { ChildProcess } from "node:child_process";
import { subscribe } from "node:diagnostics_channel";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const FILE = "server.json";
const TIMEOUT = 2000;

interface Server {
  port: number;
  /** What its health check answers with. A process id alone may belong to another program by now. */
  instance: string;
  pid: number;
}

/** Call this before workerd starts, because Miniflare does not tell its process id. Call the result once it runs. */
export function watchForWorkerd(folder: string, instance: string): (port: number) => void {
  const children: ChildProcess[] = [];
  subscribe("child_process", (message) =>
    children.push((message as { process: ChildProcess }).process),
  );
  return (port) => {
    const pid = children.filter(({ spawnfile }) => spawnfile.includes("workerd")).at(-1)?.pid;
    if (pid)
      writeFileSync(join(folder, FILE), JSON.stringify({ port, instance, pid } satisfies Server));
  };
}

function isAnswering({ port, instance }: Server): Promise<boolean> {
  return fetch(`http://127.0.0.1:${port}/api/health`, {
    signal: AbortSignal.timeout(TIMEOUT),
  }).then(
    ({ headers }) => headers.get("X-Instance") === instance,
    () => false,
  );
}

/** Call this only while holding the folder's lock. */
export async function findOrphanedServer(folder: string): Promise<Server | null> {
  try {
    const server: Server = JSON.parse(readFileSync(join(folder, FILE), "utf8"));
    return (await isAnswering(server)) ? server : null;
  } catch {
    // No server has run here, or one was killed while it wrote the file.
    return null;
  }
}

/** Call this only while holding the folder's lock. */
export async function endOrphanedServer(folder: string): Promise<void> {
  const server = await findOrphanedServer(folder);
  if (!server) return;
  try {
    process.kill(server.pid, "SIGKILL");
  } catch {
    // It has just ended by itself.
    return;
  }
  while (await isAnswering(server));
}
