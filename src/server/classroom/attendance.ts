// Which pupils are in the room. A round seats those, so it has to survive hibernation and restarts.
import type { Overview } from "../../engine/api/types.ts";
import { clientOf } from "../platform/connections.ts";
import { latestOf, type Presence } from "../platform/presence.ts";
import type { ClassStore } from "./store.ts";

/** A pupil counts as connected for this long. Without a socket, a pupil who is in a match rarely asks the class. */
const CONNECTED = { socket: 45_000, http: 75_000 };
/** A pupil still gets a seat for this long after they were last seen, because phones lock while the teacher talks. */
const IDLE = 900_000;
/** The times are stored only to this precision, in one row for all pupils, which saves writes. */
const STORE_EVERY = 180_000;
/** The sockets' heartbeats are compared with the stored times no more often than this. */
const CHECK_EVERY = 10_000;

export class Attendance {
  readonly #store: ClassStore;
  readonly #presence: Presence;
  #stored: Record<string, number> | null = null;
  #checkedAt = 0;

  constructor(store: ClassStore, presence: Presence) {
    this.#store = store;
    this.#presence = presence;
  }

  noteRequest(tokenHash: string, time = Date.now()): void {
    this.#presence.noteRequest(tokenHash, time);
    if (!this.#store.exists || this.#store.roster.deleting) return;
    const isBehind = time - (this.#storedTimes()[tokenHash] ?? 0) >= STORE_EVERY;
    const isPupil =
      isBehind && this.#store.roster.pupils.some((pupil) => pupil.tokenHash === tokenHash);
    if (isPupil || Date.now() - this.#checkedAt >= CHECK_EVERY) this.#storeIfBehind();
  }

  /** A phone that locks closes its socket, so the socket's last heartbeat has to be kept. */
  noteClosing(socket: WebSocket): void {
    const { tokenHash } = clientOf(socket);
    if (tokenHash !== null) this.noteRequest(tokenHash, latestOf(this.#presence.ofSocket(socket)));
  }

  present(): Overview["present"] {
    const now = Date.now();
    const byToken = this.#presence.byToken();
    const stored = this.#storedTimes();
    const present: Overview["present"] = {};
    for (const { id, tokenHash } of this.#store.roster.pupils) {
      if (tokenHash === null) continue;
      const { request = 0, heartbeat = 0 } = byToken.get(tokenHash) ?? {};
      // A proxy may accept a socket and then block it, so a socket counts only after its first heartbeat.
      if (now - heartbeat < CONNECTED.socket) present[id] = "socket";
      else if (now - request < CONNECTED.http) present[id] = "http";
      else if (now - Math.max(request, heartbeat, stored[tokenHash] ?? 0) < IDLE)
        present[id] = "idle";
    }
    return present;
  }

  #storedTimes(): Record<string, number> {
    this.#stored ??= this.#store.extra("seen") ?? {};
    return this.#stored;
  }

  #storeIfBehind(): void {
    this.#checkedAt = Date.now();
    const stored = this.#storedTimes();
    const byToken = this.#presence.byToken();
    const latest = this.#store.roster.pupils.flatMap(({ tokenHash }): [string, number][] => {
      if (tokenHash === null) return [];
      const times = byToken.get(tokenHash);
      return [[tokenHash, Math.max(stored[tokenHash] ?? 0, times ? latestOf(times) : 0)]];
    });
    if (latest.every(([tokenHash, time]) => time - (stored[tokenHash] ?? 0) < STORE_EVERY)) return;
    try {
      const seen = Object.fromEntries(latest);
      this.#store.change(({ put }) => put("seen", seen));
      this.#stored = seen;
    } catch {
      // The failed write has been logged. It is ignored, so that a request that only reads still succeeds.
    }
  }
}
