// Sends a class's replies to everyone who is connected to it.
import type { ClassReply, ClassUpdate } from "../../engine/api/types.ts";
import { classReply } from "../../engine/classroom/replies.ts";
import { visitorOf } from "../../engine/classroom/roster.ts";
import type { Classroom } from "../../engine/classroom/state.ts";
import { visibleTasks } from "../../engine/classroom/tasks/list.ts";
import { LIMITS } from "../../engine/limits.ts";
import { type Client, Connections, clientOf } from "../platform/connections.ts";
import { Presence } from "../platform/presence.ts";
import { send } from "../platform/transports.ts";

/** A class has no deltas. It sends its whole reply, unless the client has that version already. */
export function updatesFor(reply: ClassReply, after: number | undefined): ClassUpdate[] {
  return after === reply.version ? [] : [{ type: "class", class: reply }];
}

export class ClassSubscribers {
  readonly presence: Presence;
  readonly #connections: Connections<Client, ClassUpdate>;
  /** For each token, the last reply that was pushed to it, without its version. */
  readonly #lastPushed = new Map<string | null, string>();
  /** The tasks can be most of a pupil's reply and are the same for all, so they are compared once for each change. */
  #tasks = { text: "", changes: 0 };

  constructor(ctx: DurableObjectState) {
    // No total limit is needed, because every connection needs a token and a class has a limited number of tokens.
    this.#connections = new Connections(ctx, {
      perHolder: LIMITS.connectionsPerToken,
      total: Infinity,
    });
    this.#connections.wakeOnPing(false);
    this.presence = new Presence(this.#connections);
  }

  open(kind: "socket" | "stream", tokenHash: string, missed: ClassUpdate[]): Response {
    const client = { tokenHash, holder: tokenHash, viewerKey: tokenHash };
    return kind === "socket"
      ? this.#connections.openSocket(client, missed)
      : this.#connections.openStream(client, missed);
  }

  /** Call this when a client makes a request. Its reply may be newer than the last one that was pushed to it. */
  forgetPushed(tokenHash: string): void {
    this.#lastPushed.delete(tokenHash);
  }

  /** Pushes to those whose reply has changed, and disconnects those whose token is no longer valid. */
  announce(classroom: Classroom): void {
    const connections = this.#connections;
    connections.revoke(
      ({ tokenHash }) => classroom.roster.deleting || !visitorOf(classroom.roster, tokenHash),
    );
    const text = JSON.stringify(visibleTasks(classroom.roster));
    if (text !== this.#tasks.text) this.#tasks = { text, changes: this.#tasks.changes + 1 };
    const updates = new Map<string | null, ClassUpdate | null>();
    const push = ({ tokenHash }: Client, deliver: (update: ClassUpdate) => void): void => {
      if (!updates.has(tokenHash)) updates.set(tokenHash, this.#updateFor(classroom, tokenHash));
      const update = updates.get(tokenHash);
      if (update) deliver(update);
    };
    for (const socket of connections.sockets())
      push(clientOf(socket), (update) => send(socket, update));
    for (const request of connections.held) push(request.client, request.send);
  }

  /** Returns null if nothing but the version has changed for this token. */
  #updateFor(classroom: Classroom, tokenHash: string | null): ClassUpdate | null {
    const visitor = visitorOf(classroom.roster, tokenHash);
    if (!visitor) return null;
    const reply = classReply(classroom, visitor);
    const me = reply.me && { ...reply.me, tasks: this.#tasks.changes };
    const text = JSON.stringify({ ...reply, me, version: 0 });
    if (this.#lastPushed.get(tokenHash) === text) return null;
    this.#lastPushed.set(tokenHash, text);
    return { type: "class", class: reply };
  }
}
