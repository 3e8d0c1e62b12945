import { type Client, type Connections, clientOf } from "./connections.ts";

/** When a token last made a request, and last sent a heartbeat. A time of 0 means never. */
export interface LastSeen {
  request: number;
  heartbeat: number;
}

export function latestOf({ request, heartbeat }: LastSeen): number {
  return Math.max(request, heartbeat);
}

/**
 * When each token was last at a match or a class. What open sockets show survives hibernation. Requests are
 * noted in memory, so an owner that needs them for longer than some seconds has to store them.
 */
export class Presence {
  readonly #connections: Pick<Connections<Client, object>, "sockets" | "lastHeartbeat">;
  readonly #requests = new Map<string, number>();

  constructor(connections: Pick<Connections<Client, object>, "sockets" | "lastHeartbeat">) {
    this.#connections = connections;
  }

  noteRequest(tokenHash: string | null, time = Date.now()): void {
    if (tokenHash !== null)
      this.#requests.set(tokenHash, Math.max(time, this.#requests.get(tokenHash) ?? 0));
  }

  /** Opening a socket counts as a request. */
  ofSocket(socket: WebSocket, { since, lacksHeartbeat } = clientOf(socket)): LastSeen {
    return {
      request: since,
      heartbeat: lacksHeartbeat ? Date.now() : this.#connections.lastHeartbeat(socket),
    };
  }

  /** The keys are hashes of tokens. Some of those may have been revoked since. */
  byToken(): Map<string, LastSeen> {
    const all = new Map<string, LastSeen>();
    for (const [tokenHash, request] of this.#requests)
      all.set(tokenHash, { request, heartbeat: 0 });
    for (const socket of this.#connections.sockets()) {
      const client = clientOf(socket);
      if (client.tokenHash === null) continue;
      const { request, heartbeat } = this.ofSocket(socket, client);
      const known = all.get(client.tokenHash);
      all.set(client.tokenHash, {
        request: Math.max(request, known?.request ?? 0),
        heartbeat: Math.max(heartbeat, known?.heartbeat ?? 0),
      });
    }
    return all;
  }
}
