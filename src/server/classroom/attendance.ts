// Everyone who is waiting to hear from a class, and which pupils are there.
import type { ClassReply, Overview } from "../../engine/classroom/protocol.ts";
import { classReply } from "../../engine/classroom/replies.ts";
import { visitorOf } from "../../engine/classroom/roster.ts";
import type { Classroom } from "../../engine/classroom/state.ts";
import { LIMITS, TIMES } from "../../engine/limits.ts";
import { CLOSE_REVOKED, PING, PONG, SOCKET_PROTOCOL, type Update } from "../../engine/protocol.ts";
import { eventStream, send, TRY_LATER } from "../platform/channels.ts";
import type { ClassStore } from "./store.ts";

/** Longer than a match's, since a pupil in a match and without a socket asks the class rarely. */
const PRESENCE = { socket: 45_000, http: 75_000 };
/** Phones lock while the teacher talks. Their pupils are still in the room, and get a seat. */
const IDLE = 900_000;
/** Who was there is stored this coarsely, in one row for all, so that it outlasts hibernation. */
const STORE_EVERY = 180_000;

interface Attachment {
  tokenHash: string;
  since: number;
}

interface Line {
  tokenHash: string;
  tell(update: Update<ClassReply>): void;
  end(): void;
}

export function updatesFor(reply: ClassReply, after: number | undefined): Update<ClassReply>[] {
  return after === reply.version ? [] : [{ type: "class", class: reply }];
}

export class Attendance {
  readonly #ctx: DurableObjectState;
  readonly #store: ClassStore;
  readonly #streams = new Set<Line>();
  /** By token. */
  readonly #sightings = new Map<string, number>();
  readonly #told = new Map<string, string>();

  constructor(ctx: DurableObjectState, store: ClassStore) {
    this.#ctx = ctx;
    this.#store = store;
    ctx.setWebSocketAutoResponse(new WebSocketRequestResponsePair(PING, PONG));
  }

  /** Whoever asks is answered, so what they were last told unasked no longer says what they know. */
  notice(tokenHash: string): void {
    this.#told.delete(tokenHash);
    this.#sightings.set(tokenHash, Date.now());
    this.#remember();
  }

  /** A phone that locks closes its socket, and that is the last that is heard of it. */
  noticeClosing(socket: WebSocket): void {
    const { tokenHash } = socket.deserializeAttachment() as Attachment;
    this.#sightings.set(
      tokenHash,
      Math.max(this.#heard(socket), this.#sightings.get(tokenHash) ?? 0),
    );
    this.#remember();
  }

  present(): Overview["present"] {
    const now = Date.now();
    const latest = this.#latest();
    const links = this.#store.roll.pupils.flatMap(({ id, tokenHash }) => {
      if (tokenHash === null || now - (latest[tokenHash] ?? 0) >= IDLE) return [];
      // A socket that has carried no heartbeat may be one that a proxy accepts and then swallows.
      if (this.#sockets(tokenHash).some((socket) => now - this.#heard(socket) < PRESENCE.socket))
        return [[id, "socket"]];
      return [[id, now - (this.#sightings.get(tokenHash) ?? 0) < PRESENCE.http ? "http" : "idle"]];
    });
    return Object.fromEntries(links);
  }

  /** A device has few sockets. A further one displaces its oldest, and never another pupil's. */
  openSocket(tokenHash: string, missed: Update<ClassReply>[]): Response {
    const since = (socket: WebSocket): number =>
      (socket.deserializeAttachment() as Attachment).since;
    const older = this.#sockets(tokenHash).sort((a, b) => since(b) - since(a));
    for (const socket of older.slice(LIMITS.linesPerToken - 1))
      socket.close(TRY_LATER, "Opened elsewhere");
    const { 0: client, 1: server } = new WebSocketPair();
    this.#ctx.acceptWebSocket(server, [tokenHash]);
    server.serializeAttachment({ tokenHash, since: Date.now() } satisfies Attachment);
    for (const update of missed) send(server, update);
    return new Response(null, {
      status: 101,
      webSocket: client,
      headers: { "Sec-WebSocket-Protocol": SOCKET_PROTOCOL },
    });
  }

  openStream(tokenHash: string, missed: Update<ClassReply>[]): Response {
    const older = [...this.#streams].filter((line) => line.tokenHash === tokenHash);
    if (older.length >= LIMITS.linesPerToken) older[0]?.end();
    return eventStream(missed, (tell, close) => {
      const end = (): void => {
        clearTimeout(timer);
        if (this.#streams.delete(line)) close();
      };
      const line = { tokenHash, tell, end };
      const timer = setTimeout(end, TIMES.hold);
      this.#streams.add(line);
      return end;
    });
  }

  /** Tells those whose reply has changed, and dismisses those whose token no longer holds. */
  announce(classroom: Classroom | null): void {
    const news = new Map<string, ClassReply | "same" | "gone">();
    for (const { tokenHash, tell, end } of this.#lines()) {
      const reply = news.get(tokenHash) ?? this.#newsFor(classroom, tokenHash);
      news.set(tokenHash, reply);
      if (reply === "gone") end();
      else if (reply !== "same") tell({ type: "class", class: reply });
    }
  }

  #heard(socket: WebSocket): number {
    return this.#ctx.getWebSocketAutoResponseTimestamp(socket)?.getTime() ?? 0;
  }

  #stored(): Record<string, number> {
    return this.#store.side("seen") ?? {};
  }

  /** By pupils' tokens: the latest sign of each, whether stored, in memory or on a socket. */
  #latest(stored = this.#stored()): Record<string, number> {
    const times = this.#store.roll.pupils.flatMap(({ tokenHash }) => {
      if (tokenHash === null) return [];
      const heard = this.#sockets(tokenHash).map((socket) => this.#heard(socket));
      return [
        [
          tokenHash,
          Math.max(stored[tokenHash] ?? 0, this.#sightings.get(tokenHash) ?? 0, ...heard),
        ],
      ];
    });
    return Object.fromEntries(times);
  }

  #remember(): void {
    if (!this.#store.exists || this.#store.roll.deleting) return;
    const stored = this.#stored();
    const latest = this.#latest(stored);
    if (Object.entries(latest).every(([token, time]) => time - (stored[token] ?? 0) < STORE_EVERY))
      return;
    try {
      this.#store.change(({ put }) => put("seen", latest));
    } catch {
      // The failure is logged. It must not refuse a request that only reads.
    }
  }

  #newsFor(classroom: Classroom | null, tokenHash: string): ClassReply | "same" | "gone" {
    const visitor = classroom && !classroom.roll.deleting && visitorOf(classroom.roll, tokenHash);
    if (!visitor) return "gone";
    const reply = classReply(classroom, visitor);
    const text = JSON.stringify({ ...reply, version: 0 });
    if (this.#told.get(tokenHash) === text) return "same";
    this.#told.set(tokenHash, text);
    return reply;
  }

  #sockets(tokenHash?: string): WebSocket[] {
    return this.#ctx
      .getWebSockets(tokenHash)
      .filter(({ readyState }) => readyState === WebSocket.OPEN);
  }

  #lines(): Line[] {
    const sockets = this.#sockets().map(
      (socket): Line => ({
        tokenHash: (socket.deserializeAttachment() as Attachment).tokenHash,
        tell: (update) => send(socket, update),
        end: () => socket.close(CLOSE_REVOKED, "No longer valid"),
      }),
    );
    return [...sockets, ...this.#streams];
  }
}
