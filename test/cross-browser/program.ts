// Starts and ends the programs that make up a browser.
import { spawn } from "node:child_process";
import { once } from "node:events";

const running = new Set();

/** The program keeps its files in `home`, and gets a process group that also holds its children. */
export async function startProgram(command, args, home, env = {}) {
  const child = spawn(command, args, {
    detached: true,
    env: { PATH: process.env.PATH, HOME: home, ...env },
  });
  await once(child, "spawn").catch((cause) => {
    throw new Error(`Cannot start ${command}. docs/testing.md says what to install.`, { cause });
  });
  running.add(child);
  child.on("exit", () => running.delete(child));
  return child;
}

export function endPrograms() {
  const end = (child) => {
    process.kill(-child.pid);
    return once(child, "exit");
  };
  return Promise.all([...running].map(end));
}
