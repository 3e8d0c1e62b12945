// If only `serve` is killed, its workerd lives on and keeps writing to the folder. The next `serve` ends it.
import type { ChildProcess } from "node:child_process";
import { subscribe } from "node:diagnostics_channel";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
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

/** Call this only while holding the folder's lock. */
export async function endOrphanedServer(folder: string): Promise<void> {
  if (!existsSync(join(folder, FILE))) return;
  try {
    const { port, instance, pid }: Server = JSON.parse(readFileSync(join(folder, FILE), "utf8"));
    const health = (): Promise<Response> =>
      fetch(`http://127.0.0.1:${port}/api/health`, { signal: AbortSignal.timeout(TIMEOUT) });
    if ((await health()).headers.get("X-Instance") !== instance) return;
    process.kill(pid, "SIGKILL");
    // This throws once the port is free.
    while ((await health()).headers.get("X-Instance") === instance);
  } catch {
    // Nothing answers there any more.
  }
}
