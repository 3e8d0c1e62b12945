import type { Claim, MatchSummary } from "../engine/protocol.ts";
import { recall, remember } from "./stored.ts";

/** What a profile holds of one match. */
export interface Keys {
  token?: string;
  hostToken?: string;
  /** When it was first held. */
  at?: number;
  /** The token with which the match was told to alert this profile. */
  followed?: string;
  /** Pass-and-play: the tokens by seat. */
  local?: Record<number, string>;
  /** A request for a seat that is waiting for approval. */
  claim?: Claim & { token: string };
  /** How it ended, so that the list of matches need not ask again. */
  over?: { summary: MatchSummary; at: number };
}

export function keysFor(id: string): Keys {
  return recall<Keys>(`match:${id}`) ?? {};
}

export function saveKeys(id: string, keys: Keys): void {
  remember(`match:${id}`, { at: Date.now(), ...keysFor(id), ...keys });
}
