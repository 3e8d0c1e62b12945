// Sends a match's deltas to everyone who is connected to it, and knows who is there.
import type { Delta, KnownParts, MatchUpdate } from "../../engine/api/types.ts";
import { LIMITS, TIMES } from "../../engine/limits.ts";
import { deltaWriter } from "../../engine/match/replies.ts";
import { actorOf } from "../../engine/match/seats/access.ts";
import { presenceKey } from "../../engine/match/seats/presence.ts";
import type { Actor, IsPresent, Match } from "../../engine/match/state.ts";
import { RecentDeltas } from "../../service/recent-deltas.ts";
import type { Viewers } from "../../service/viewers.ts";
import { type Client, Connections, clientOf } from "../platform/connections.ts";
import { latestOf, Presence } from "../platform/presence.ts";
import { send } from "../platform/transports.ts";

/** The viewer key of a socket that speaks its game's own protocol, and so gets no deltas. */
export const WIRE = "wire";

/** A caller of a match. */
export interface Subscriber extends Actor, Client {
  /** If true, the caller's page has reported that it is visible. */
  visible?: boolean;
  have?: KnownParts;
}

export class Subscribers implements Viewers {
  readonly connections: Connections<Subscriber, MatchUpdate>;
  readonly presence: Presence;
  readonly recent = new RecentDeltas();

  constructor(ctx: DurableObjectState) {
    this.connections = new Connections(ctx, {
      perHolder: LIMITS.socketsPerSeat,
      total: LIMITS.socketsPerMatch,
    });
    this.presence = new Presence(this.connections);
  }

  noteRequest(tokenHash: string | null): void {
    this.presence.noteRequest(tokenHash);
  }

  lastSeen(match: Match): Record<string, number> {
    const latest: Record<string, number> = {};
    for (const [tokenHash, times] of this.presence.byToken()) {
      const actor = actorOf(match, tokenHash);
      const key = actor && presenceKey(actor);
      if (key) latest[key] = Math.max(latestOf(times), latest[key] ?? 0);
    }
    return latest;
  }

  presenceIn(match: Match): IsPresent {
    return (who) =>
      [...this.presence.byToken()].some(([tokenHash, times]) => {
        const actor = isRecent(latestOf(times)) ? actorOf(match, tokenHash) : null;
        return (
          actor !== null && !actor.claimed && (who === "host" ? actor.host : actor.seat === who)
        );
      });
  }

  /** Whether the follower has the match open on a visible page. A claimed device does not count for the seat's owner. */
  isLooking({ seat, claimed }: Actor): boolean {
    return this.connections.sockets(String(seat)).some((socket) => {
      const subscriber = clientOf<Subscriber>(socket);
      return (
        subscriber.visible &&
        !subscriber.claimed === !claimed &&
        isRecent(latestOf(this.presence.ofSocket(socket)))
      );
    });
  }

  announce(match: Match, deltas: Map<string, Delta>, before: Match): void {
    const { connections, recent } = this;
    if (match.state.seats !== before.state.seats) {
      connections.revoke(({ tokenHash, seat, viewerKey }) => {
        const actor = actorOf(match, tokenHash);
        return actor === null || (viewerKey !== WIRE && actor.seat !== seat);
      });
      // A seat's recent deltas may hold its programs, so a claimed device must not be sent them.
      for (const [seat, { handedOver }] of match.state.seats.entries())
        if (handedOver && !before.state.seats[seat]?.handedOver) recent.forget(String(seat));
    }
    const write = deltaWriter(match);
    for (const [viewerKey, delta] of deltas) {
      const text = write(delta);
      recent.add(match, viewerKey, delta.version, text);
      for (const socket of connections.sockets(viewerKey)) send(socket, text);
    }
    for (const request of connections.held) {
      const delta = deltas.get(request.client.viewerKey);
      if (delta) request.send(delta);
    }
  }
}

function isRecent(time: number): boolean {
  return Date.now() - time <= TIMES.presence;
}
