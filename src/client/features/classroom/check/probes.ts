// Each probe checks one thing that a lesson needs from a device or its network, and resolves with whether
// it works.

import { api } from "../../../base/api/request.ts";
import { urlOf } from "../../../base/api/routes.ts";
import { Socket } from "../../../base/connection/socket.ts";
import { readStream } from "../../../base/connection/stream.ts";

async function socket(): Promise<boolean> {
  const url = urlOf("GET /api/check/socket", { origin: location.origin });
  const probe: Socket<never> = new Socket(url, undefined, {
    onUpdate: () => {},
    isVisible: () => true,
    onConfirmed: () => probe.close(),
  });
  return probe.ended;
}

async function stream(): Promise<boolean> {
  const received = new AbortController();
  const url = urlOf("GET /api/check/stream", { origin: location.origin });
  await readStream(url, undefined, () => received.abort(), received.signal);
  return received.signal.aborted;
}

async function storage(): Promise<boolean> {
  const name = "matchstick-check";
  localStorage.setItem(name, name);
  const kept = localStorage.getItem(name) === name;
  localStorage.removeItem(name);
  return kept;
}

export type ProbeName = "server" | "socket" | "stream" | "storage" | "drawing";

export const PROBES: Record<ProbeName, { needed: boolean; run(): Promise<boolean> }> = {
  server: {
    needed: true,
    run: async () => (await api("GET /api/health")).ok === true,
  },
  socket: { needed: false, run: socket },
  stream: { needed: false, run: stream },
  storage: { needed: false, run: storage },
  drawing: {
    needed: true,
    run: async () =>
      Boolean(
        document.createElement("canvas").getContext("2d")?.roundRect &&
          CSS.supports("height", "1dvh") &&
          CSS.supports("selector(:has(a))"),
      ),
  },
};
