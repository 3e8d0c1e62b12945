// Everyone who is waiting to hear from a match: sockets, streams and held requests.

import { LIMITS, TIMES } from "../../engine/limits.ts";
import { actorOf } from "../../engine/match/access.ts";
import { presenceKey } from "../../engine/match/presence.ts";
import { deltaWriter } from "../../engine/match/replies.ts";
import type { Actor, Match } from "../../engine/match/state.ts";
import { problem } from "../../engine/problems.ts";
import { CLOSE_REVOKED, type Delta, PING, PONG, type Update } from "../../engine/protocol.ts";
import { eventStream, send } from "../channels.ts";

/** How many deltas are kept for a client that was briefly away. Past that it gets a full view. */
const KEPT = { turnBased: 64, realTime: 8 };
const TRY_LATER = 1013;
/** In place of a viewer key, for a socket that speaks its game's own protocol and gets no deltas. */
export const WIRE = "wire";

export interface Listener extends Actor {
  tokenHash: string | null;
  /** Its viewer key. */
  key: string;
}

interface Held {
  listener: Listener;
  hear(delta: Delta): void;
  end(): void;
}

export function listenerOf(socket: WebSocket): Listener {
  return socket.deserializeAttachment() as Listener;
}

export class Audience {
  readonly #ctx: DurableObjectState;
  readonly #held = new Set<Held>();
  /** As text, which is a fraction of the size of the objects and no work for the garbage collector. */
  readonly #recent = new Map<string, { version: number; text: string }[]>();
  #wakesOnPing: boolean | null = null;

  constructor(ctx: DurableObjectState) {
    this.#ctx = ctx;
  }

  /** Pings are answered without waking the object, unless one has to resume the match. */
  wakeOnPing(wakes: boolean): void {
    if (wakes === this.#wakesOnPing) return;
    this.#wakesOnPing = wakes;
    this.#ctx.setWebSocketAutoResponse(
      wakes ? undefined : new WebSocketRequestResponsePair(PING, PONG),
    );
  }

  /** When each seat, and the host, last sent a heartbeat that was answered for us. */
  heartbeats(): Record<string, number> {
    const latest: Record<string, number> = {};
    for (const socket of this.#ctx.getWebSockets()) {
      const listener = listenerOf(socket);
      const key = presenceKey(listener);
      // A game's own protocol has no heartbeat, and a program no tab to hide: connected is there.
      const time =
        listener.key === WIRE && socket.readyState === WebSocket.OPEN
          ? Date.now()
          : this.#ctx.getWebSocketAutoResponseTimestamp(socket)?.getTime();
      if (key !== null && time) latest[key] = Math.max(time, latest[key] ?? 0);
    }
    return latest;
  }

  accept(socket: WebSocket, listener: Listener): void {
    this.#makeRoom(listener);
    this.#ctx.acceptWebSocket(socket, [listener.key]);
    socket.serializeAttachment(listener);
  }

  /** Passes on each delta for 25 s. Returns a function that stops sooner. `ended` runs once. */
  hold(listener: Listener, hear: (delta: Delta) => void, ended: () => void): () => void {
    if (this.#held.size >= LIMITS.socketsPerMatch) this.#shed(listener);
    const end = (): void => {
      clearTimeout(timer);
      if (this.#held.delete(held)) ended();
    };
    const held = { listener, hear, end };
    const timer = setTimeout(end, TIMES.hold);
    this.#held.add(held);
    return end;
  }

  stream(listener: Listener, missed: Update[]): Response {
    return eventStream(missed, (tell, close) => this.hold(listener, tell, close));
  }

  /** The deltas from version `after` to `current`, or null if they are not all kept. */
  since(key: string, after: number, current: number): Delta[] | null {
    const missed = (this.#recent.get(key) ?? []).filter(({ version }) => version > after);
    return missed.length === current - after ? missed.map(({ text }) => JSON.parse(text)) : null;
  }

  announce(match: Match, deltas: Map<string, Delta>, before: Match): void {
    if (match.state.seats !== before.state.seats) {
      this.dismiss(({ tokenHash }) => actorOf(match, tokenHash) === null);
    }
    const kept = match.game.realTime ? KEPT.realTime : KEPT.turnBased;
    const write = deltaWriter();
    for (const [key, delta] of deltas) {
      const recent = this.#recent.get(key) ?? [];
      const text = write(delta);
      if (recent.push({ version: delta.version, text }) > kept) recent.shift();
      this.#recent.set(key, recent);
      for (const socket of this.#ctx.getWebSockets(key)) send(socket, text);
    }
    for (const { listener, hear } of this.#held) {
      const delta = deltas.get(listener.key);
      if (delta) hear(delta);
    }
  }

  dismiss(applies: (listener: Listener) => boolean): void {
    for (const socket of this.#openSockets()) {
      if (applies(listenerOf(socket))) socket.close(CLOSE_REVOKED, "No longer valid");
    }
    for (const { listener, end } of this.#held) if (applies(listener)) end();
  }

  #openSockets(): WebSocket[] {
    return this.#ctx.getWebSockets().filter(({ readyState }) => readyState === WebSocket.OPEN);
  }

  /** At the limit a spectator gives way to a player, so that a crowd cannot lock the players out. */
  #makeRoom(newcomer: Listener): void {
    const sockets = this.#openSockets();
    if (sockets.length < LIMITS.socketsPerMatch) return;
    const spectator = sockets.find((socket) => listenerOf(socket).tokenHash === null);
    if (newcomer.tokenHash === null || !spectator) throw tooMany();
    spectator.close(TRY_LATER, "The match is full");
  }

  #shed(newcomer: Listener): void {
    const spectator = [...this.#held].find(({ listener }) => listener.tokenHash === null);
    if (newcomer.tokenHash === null || !spectator) throw tooMany();
    spectator.end();
  }
}

function tooMany(): Error {
  return problem("too_many_sockets", { limit: LIMITS.socketsPerMatch });
}
