// The open sockets, streams and long polls of a match or a class, and the limits on them.
import { TIMES } from "../../engine/limits.ts";
import { problem } from "../../engine/problems.ts";
import { CLOSE_REVOKED, PING, PONG, SOCKET_PROTOCOL } from "../../engine/sockets.ts";
import { countAwake } from "./counting.ts";
import { eventStream, send, upgradeResponse } from "./transports.ts";

/** Closes a socket that had to make room for another. */
const CLOSE_TRY_LATER = 1013;

/** Who is at the other end of a connection. A socket carries this with it, so it survives hibernation. */
export interface Client {
  tokenHash: string | null;
  /** Connections with the same holder share one limit. It is null for a spectator. */
  holder: string | null;
  /** Clients with the same viewer key are sent the same messages. It is also the socket's tag in the platform. */
  viewerKey: string;
  /** A client that has no heartbeat counts as present for as long as it is connected. */
  lacksHeartbeat?: boolean;
}

export type Connected<C> = C & { since: number };

/** Sockets and held requests are counted separately. */
export interface ConnectionLimits {
  perHolder: number;
  total: number;
}

interface Connection<C> {
  client: Connected<C>;
  end(): void;
}

export interface HeldRequest<C, Message> extends Connection<C> {
  send(message: Message): void;
}

export function clientOf<C extends Client>(socket: WebSocket): Connected<C> {
  return socket.deserializeAttachment() as Connected<C>;
}

export class Connections<C extends Client, Message extends object> {
  /** The streams and long polls. They keep the object awake, so they need not survive hibernation. */
  readonly held = new Set<HeldRequest<C, Message>>();
  readonly #ctx: DurableObjectState;
  readonly #limits: ConnectionLimits;
  #wakesOnPing: boolean | null = null;
  /** The time awake for held requests has been counted up to this moment. */
  #countedUntil = 0;

  constructor(ctx: DurableObjectState, limits: ConnectionLimits) {
    this.#ctx = ctx;
    this.#limits = limits;
  }

  /** Unless `wakes` is true, the platform answers pings without waking the object. */
  wakeOnPing(wakes: boolean): void {
    if (wakes === this.#wakesOnPing) return;
    this.#wakesOnPing = wakes;
    this.#ctx.setWebSocketAutoResponse(
      wakes ? undefined : new WebSocketRequestResponsePair(PING, PONG),
    );
  }

  sockets(viewerKey?: string): WebSocket[] {
    return this.#ctx
      .getWebSockets(viewerKey)
      .filter(({ readyState }) => readyState === WebSocket.OPEN);
  }

  /** When the platform last answered a ping on this socket, or 0 if it never has. */
  lastHeartbeat(socket: WebSocket): number {
    return this.#ctx.getWebSocketAutoResponseTimestamp(socket)?.getTime() ?? 0;
  }

  /** A `protocol` of null accepts the socket without a subprotocol. */
  openSocket(client: C, first: Message[], protocol: string | null = SOCKET_PROTOCOL): Response {
    const open = this.sockets().map((socket) => ({
      client: clientOf<C>(socket),
      end: () => socket.close(CLOSE_TRY_LATER, "Too many connections"),
    }));
    this.#makeRoom(open, client);
    const { 0: theirs, 1: ours } = new WebSocketPair();
    this.#ctx.acceptWebSocket(ours, [client.viewerKey]);
    ours.serializeAttachment({ ...client, since: Date.now() });
    for (const message of first) send(ours, message);
    return upgradeResponse(theirs, protocol ?? undefined);
  }

  openStream(client: C, first: Message[]): Response {
    return eventStream(first, (sendEvent, close) => this.hold(client, sendEvent, close));
  }

  /** Passes on messages for 25 s, and then calls `ended` once. Returns a function that ends it sooner. */
  hold(client: C, receive: (message: Message) => void, ended: () => void): () => void {
    this.#makeRoom([...this.held], client);
    const end = (): void => {
      clearTimeout(timer);
      this.#countHeldTime();
      if (this.held.delete(request)) ended();
    };
    const request = { client: { ...client, since: Date.now() }, send: receive, end };
    const timer = setTimeout(end, TIMES.hold);
    this.#countHeldTime();
    this.held.add(request);
    return end;
  }

  /** Ends the connections of the clients that no longer have access. */
  revoke(applies: (client: C) => boolean): void {
    for (const socket of this.sockets())
      if (applies(clientOf<C>(socket))) socket.close(CLOSE_REVOKED, "No longer valid");
    for (const { client, end } of this.held) if (applies(client)) end();
  }

  /** Call this before `held` changes. Requests that are held at the same time keep the object awake only once. */
  #countHeldTime(): void {
    const now = Date.now();
    if (this.held.size > 0) countAwake(now - this.#countedUntil);
    this.#countedUntil = now;
  }

  /**
   * A holder at their limit loses their own oldest connection. At the total limit, a spectator is refused,
   * and anyone else displaces a spectator, or failing that the holder with the most connections.
   */
  #makeRoom(open: Connection<C>[], { holder }: C): void {
    const { perHolder, total } = this.#limits;
    const oldestFirst = open.toSorted((a, b) => a.client.since - b.client.since);
    const byHolder = Map.groupBy(oldestFirst, ({ client }) => client.holder);
    const own = byHolder.get(holder) ?? [];
    if (holder !== null && own.length >= perHolder) own[0]?.end();
    else if (open.length >= total) {
      if (holder === null) throw problem("too_many_sockets", { limit: total });
      const [most] = [...byHolder.values()].sort((a, b) => b.length - a.length);
      (byHolder.get(null) ?? most)?.[0]?.end();
    }
  }
}
