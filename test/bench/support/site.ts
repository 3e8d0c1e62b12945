import { execFileSync } from "node:child_process";
import { setTimeout as sleep } from "node:timers/promises";
import WebSocket from "ws";
import { startSite } from "../../support/site.ts";

/** Runs `work` against a fresh server, on loopback. */
export async function withSite(options, work) {
  const site = await startSite({ cli: "test/bench/support/serve.ts", ...options });
  const probe = (name, body = {}) => site.ok(`/api/bench/${name}`, { body });
  // The launcher leads a session of its own, whose largest process is workerd.
  const megabytes = () =>
    Math.max(
      ...execFileSync("ps", ["-o", "rss=", "--ppid", String(site.pid())])
        .toString()
        .trim()
        .split(/\s+/)
        .map(Number),
    ) / 1024;
  try {
    return await work({ ...site, probe, megabytes });
  } finally {
    await site.stop();
  }
}

export function openSocket(url, protocols, hear) {
  const socket = new WebSocket(url.replace("http", "ws"), protocols);
  socket.on("message", (data) => String(data) !== "pong" && hear(JSON.parse(data)));
  socket.on("error", () => {});
  return socket;
}

export function matchSocket(site, id, token, hear) {
  return openSocket(
    `${site.url}/api/matches/${id}/socket`,
    ["matchstick.v1", ...(token ? [`token.${token}`] : [])],
    hear,
  );
}

export async function untilOver(match) {
  while ((await match.spectator.read()).status !== "over") await sleep(250);
}
