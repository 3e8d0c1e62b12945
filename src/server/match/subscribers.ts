// Everyone who is waiting to hear from a match: sockets, streams and held requests.

import { TIMES } from "../../engine/limits.ts";
import { deltaWriter } from "../../engine/match/replies.ts";
import { actorOf } from "../../engine/match/seats/access.ts";
import { presenceKey } from "../../engine/match/seats/presence.ts";
import type { Actor, Match, Present } from "../../engine/match/state.ts";
import { CLOSE_REVOKED, type Delta, PING, PONG, type Update } from "../../engine/protocol.ts";
import { eventStream, send, TRY_LATER } from "../platform/channels.ts";
import { type Line, makeRoom } from "./lines.ts";

/** How many deltas are kept for a client that was briefly away. Past that it gets a full view. */
const KEPT = { turnBased: 64, realTime: 8 };
/** The deltas that a match keeps have at most this many characters, shared evenly among its seats. */
const KEPT_CHARACTERS = 768 * 1024;
/** In place of a viewer key, for a socket that speaks its game's own protocol and gets no deltas. */
export const WIRE = "wire";

export interface Subscriber extends Actor {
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

export function subscriberOf(socket: WebSocket): Subscriber {
  return socket.deserializeAttachment() as Subscriber;
}

export class Subscribers {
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
      const subscriber = subscriberOf(socket);
      const key = presenceKey(subscriber);
      // A game's own protocol has no heartbeat, and a program no tab to hide: connected is there.
      const time =
        subscriber.key === WIRE && socket.readyState === WebSocket.OPEN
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
    const connected = this.#liveSubscribers().flatMap(({ tokenHash }) =>
      ownerKeys(actorOf(match, tokenHash)),
    );
    return new Set([...asked.map(([key]) => key), ...connected]);
  }

  /** Whether a page of this follower's is on a screen. A claimant's page is not the owner's. */
  isLooking({ seat, claimed }: Actor): boolean {
    return this.#liveSubscribers().some(
      (subscriber) =>
        subscriber.visible && subscriber.seat === seat && !subscriber.claimed === !claimed,
    );
  }

  accept(socket: WebSocket, subscriber: Subscriber): void {
    const lines = this.#openSockets().map((open) => ({
      subscriber: subscriberOf(open),
      end: () => open.close(TRY_LATER, "Too many connections"),
    }));
    makeRoom(lines, subscriber);
    this.#ctx.acceptWebSocket(socket, [subscriber.key]);
    socket.serializeAttachment({ ...subscriber, since: Date.now() });
  }

  /** Passes on each delta for 25 s. Returns a function that stops sooner. `ended` runs once. */
  hold(subscriber: Subscriber, hear: (delta: Delta) => void, ended: () => void): () => void {
    makeRoom([...this.#held], subscriber);
    const end = (): void => {
      clearTimeout(timer);
      if (this.#held.delete(held)) ended();
    };
    const held = { subscriber, hear, end };
    const timer = setTimeout(end, TIMES.hold);
    this.#held.add(held);
    return end;
  }

  stream(subscriber: Subscriber, missed: Update[]): Response {
    return eventStream(missed, (tell, close) => this.hold(subscriber, tell, close));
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
    const share = KEPT_CHARACTERS / (match.state.seats.length + 2);
    const write = deltaWriter();
    for (const [key, delta] of deltas) {
      const recent = this.#recent.get(key) ?? [];
      const text = write(delta);
      recent.push({ version: delta.version, text });
      let length = recent.reduce((sum, one) => sum + one.text.length, 0);
      while (recent.length > kept || length > share) length -= recent.shift()?.text.length ?? 0;
      this.#recent.set(key, recent);
      for (const socket of this.#ctx.getWebSockets(key)) send(socket, text);
    }
    for (const { subscriber, hear } of this.#held) {
      const delta = deltas.get(subscriber.key);
      if (delta) hear(delta);
    }
  }

  dismiss(applies: (subscriber: Subscriber) => boolean): void {
    for (const socket of this.#openSockets()) {
      if (applies(subscriberOf(socket))) socket.close(CLOSE_REVOKED, "No longer valid");
    }
    for (const { subscriber, end } of this.#held) if (applies(subscriber)) end();
  }

  #openSockets(): WebSocket[] {
    return this.#ctx.getWebSockets().filter(({ readyState }) => readyState === WebSocket.OPEN);
  }

  /** Of the sockets that have lately shown a sign of life. */
  #liveSubscribers(): Subscriber[] {
    return this.#openSockets().flatMap((socket) => {
      const subscriber = subscriberOf(socket);
      const heard = this.#ctx.getWebSocketAutoResponseTimestamp(socket)?.getTime() ?? 0;
      const quiet = Date.now() - Math.max(heard, subscriber.since ?? 0);
      return subscriber.key === WIRE || quiet <= TIMES.presence ? [subscriber] : [];
    });
  }
}

function ownerKeys(actor: Actor | null): string[] {
  if (!actor || actor.claimed) return [];
  return [...(actor.seat === null ? [] : [String(actor.seat)]), ...(actor.host ? ["host"] : [])];
}
