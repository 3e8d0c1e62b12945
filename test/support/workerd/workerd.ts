// Helpers for tests that run inside workerd. Their clock is fake, and lies ahead of the real one, so an
// alarm runs only when a test runs it.
import { evictDurableObject, runDurableObjectAlarm, runInDurableObject } from "cloudflare:test";
import { env, exports } from "cloudflare:workers";
import { vi } from "vitest";
import { client } from "../client.ts";
import { meterOf } from "./meter.ts";
import { replyChecker } from "./openapi.ts";

export const ORIGIN = "https://matchstick.test";
export const DAY = 86_400_000;

vi.useFakeTimers({ toFake: ["Date"], now: Date.now() + DAY });

let address = 0;

/** Each request comes from a new address, unless a test names one, because only some tests are about rate limits. */
export function request(path, init = {}) {
  const headers = { "CF-Connecting-IP": `2001:db8::${(address++).toString(16)}`, ...init.headers };
  return exports.default.fetch(ORIGIN + path, { ...init, headers });
}

export const checkReply = replyChecker(
  await (await env.ASSETS.fetch(`${ORIGIN}/assets/openapi.json`)).json(),
);
export const { call, ok, viewer, createMatch } = client(request, checkReply);

export const stubOf = (match) => env.MATCH.getByName(match.id);
export const evict = (match) => evictDurableObject(stubOf(match));
export const meter = (match) => meterOf(stubOf(match).id);
export const alarmOf = (match) =>
  runInDurableObject(stubOf(match), (_, ctx) => ctx.storage.getAlarm());

export function wait(ms) {
  vi.setSystemTime(Date.now() + ms);
}

/** Moves the clock to the match's alarm, `late` ms past it, and runs it. */
export async function runAlarm(match, late = 0) {
  wait(Math.max(0, (await alarmOf(match)) - Date.now()) + late);
  await runDurableObjectAlarm(stubOf(match));
}

/** Runs every alarm that is due within `ms`, and leaves the clock there. */
export async function pass(match, ms) {
  const until = Date.now() + ms;
  while (((await alarmOf(match)) ?? Infinity) <= until) await runAlarm(match);
  wait(Math.max(0, until - Date.now()));
}

export async function until(condition) {
  while (!(await condition())) await new Promise((resolve) => setTimeout(resolve, 2));
}

/** A socket to a match, or to whatever has that `path`. */
export async function connect(match, player, query = "") {
  const protocols = player?.token ? `matchstick.v1, token.${player.token}` : "matchstick.v1";
  const headers = { Upgrade: "websocket", "Sec-WebSocket-Protocol": protocols, ...match.headers };
  const response = await request(`${match.path ?? `/api/matches/${match.id}`}/socket${query}`, {
    headers,
  });
  const { webSocket } = response;
  if (!webSocket) return { refused: { status: response.status, ...(await response.json()).error } };
  const messages = [];
  let barriers = 0;
  webSocket.addEventListener("message", ({ data }) => {
    messages.push(data === "pong" ? data : JSON.parse(data));
  });
  const closed = new Promise((resolve) =>
    webSocket.addEventListener("close", ({ code }) => resolve(code)),
  );
  webSocket.accept();
  const socket = {
    messages,
    closed,
    close: () => webSocket.close(1000),
    send: (message) =>
      webSocket.send(typeof message === "string" ? message : JSON.stringify(message)),

    /** The first message that `wanted` accepts, taken off the list. */
    async take(wanted) {
      await until(() => messages.some(wanted));
      return messages.splice(messages.findIndex(wanted), 1)[0];
    },

    /** Resolves once the object has read all that was sent, and all that it sent has arrived. */
    async flush() {
      const id = `barrier ${barriers++}`;
      socket.send({ type: "no such type", id });
      await socket.take((message) => message.id === id);
      return messages;
    },

    command(id, command, rest) {
      socket.send({ type: "command", id, command, ...rest });
      return socket.take((message) => message.id === id);
    },
  };
  return socket;
}

/** The status and code of an answer, for comparing refusals. */
export function refusalOf({ status, body }) {
  return [status, body.error?.code];
}
