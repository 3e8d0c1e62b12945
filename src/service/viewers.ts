// What a match's service needs to know of those who are connected to it.
import type { Actor, IsPresent, Match } from "../engine/match/state.ts";
import type { RecentDeltas } from "./recent-deltas.ts";

/** A caller of a match. */
export interface Caller extends Actor {
  tokenHash: string | null;
  /** Connections with the same holder share one limit. It is null for a spectator. */
  holder: string | null;
  /** Callers with the same viewer key are sent the same messages. */
  viewerKey: string;
}

export interface Viewers {
  readonly recent: RecentDeltas;
  noteRequest(tokenHash: string | null): void;
  /** When each seat, and the host, was last seen. The keys are presence keys. */
  lastSeen(match: Match): Record<string, number>;
  presenceIn(match: Match): IsPresent;
}

export type FaultLogger = (where: string, error: unknown) => void;
