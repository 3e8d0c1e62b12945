// Everyone who is waiting to hear from a match: sockets, streams and held requests.

import { TIMES } from "../../engine/limits.ts";
import { actorOf } from "../../engine/match/access.ts";
import { presenceKey } from "../../engine/match/presence.ts";
import { deltaWriter } from "../../engine/match/replies.ts";
import type { Actor, Match, Present } from "../../engine/match/state.ts";
import { CLOSE_REVOKED, type Delta, PING, PONG, type Update } from "../../engine/protocol.ts";
import { eventStream, send, TRY_LATER } from "../channels.ts";
import { type Line, makeRoom } from "./lines.ts";

/** How many deltas are kept for a client that was briefly away. Past that it gets a full view. */
const KEPT = { turnBased: 64, realTime: 8 };
/** In place of a viewer key, for a socket that speaks its game's own protocol and gets no deltas. */
export const WIRE = "wire";

export interface Listener extends Actor {
  tokenHash: string | null;
  /** Its viewer key. */
  key: string;
  /** When it arrived. */
  since?: number;
  /** Its page says that it is on the screen. */
  visible?: boolean;
}

interface Held extends Line {
  hear(delta: Delta): void;
}

export function listenerOf(socket: WebSocket): Listener {
  return socket.deserializeAttachment() as Listener;
}

export class Audience {
  readonly #ctx: DurableObjectState;
  readonly #held = new Set<Held>();
  /** As text, which is a fraction of the size of the objects and no work for the garbage collector. */
  readonly #recent = new Map<string, { version: number; text: string }[]>();
  /** The latest request of each seat's owner, and of the host. */
  readonly #requests = new Map<string, number>();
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

  notice(actor: Actor): void {
    for (const key of ownerKeys(actor)) this.#requests.set(key, Date.now());
  }

  present(match: Match): Present {
    const asked = [...this.#requests].filter(([, time]) => Date.now() - time <= TIMES.presence);
    const connected = this.#liveListeners().flatMap(({ tokenHash }) =>
      ownerKeys(actorOf(match, tokenHash)),
    );
    return new Set([...asked.map(([key]) => key), ...connected]);
  }

  /** Whether a page of this follower's is on a screen. A claimant's page is not the owner's. */
  isLooking({ seat, claimed }: Actor): boolean {
    return this.#liveListeners().some(
      (listener) => listener.visible && listener.seat === seat && !listener.claimed === !claimed,
    );
  }

  accept(socket: WebSocket, listener: Listener): void {
    const lines = this.#openSockets().map((open) => ({
      listener: listenerOf(open),
      end: () => open.close(TRY_LATER, "Too many connections"),
    }));
    makeRoom(lines, listener);
    this.#ctx.acceptWebSocket(socket, [listener.key]);
    socket.serializeAttachment({ ...listener, since: Date.now() });
  }

  /** Passes on each delta for 25 s. Returns a function that stops sooner. `ended` runs once. */
  hold(listener: Listener, hear: (delta: Delta) => void, ended: () => void): () => void {
    makeRoom([...this.#held], listener);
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
      this.dismiss(({ tokenHash, seat, key }) => {
        const actor = actorOf(match, tokenHash);
        return actor === null || (key !== WIRE && actor.seat !== seat);
      });
      // What a seat was sent before it was handed over may hold its programs.
      for (const [seat, { handedOver }] of match.state.seats.entries())
        if (handedOver && !before.state.seats[seat]?.handedOver) this.#recent.delete(String(seat));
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

  /** Of the sockets that have lately shown a sign of life. */
  #liveListeners(): Listener[] {
    return this.#openSockets().flatMap((socket) => {
      const listener = listenerOf(socket);
      const heard = this.#ctx.getWebSocketAutoResponseTimestamp(socket)?.getTime() ?? 0;
      const quiet = Date.now() - Math.max(heard, listener.since ?? 0);
      return listener.key === WIRE || quiet <= TIMES.presence ? [listener] : [];
    });
  }
}

function ownerKeys(actor: Actor | null): string[] {
  if (!actor || actor.claimed) return [];
  return [...(actor.seat === null ? [] : [String(actor.seat)]), ...(actor.host ? ["host"] : [])];
}
