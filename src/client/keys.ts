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
  /** For a match of a class: the class's page. Such keys are never stored with the profile. */
  back?: string;
}

const lent = new Map<string, Keys>();

/** For as long as this page lasts. Next week another pupil may hold the device. */
export function lendKeys(id: string, keys: Keys): void {
  lent.set(id, keys);
}

export function keysFor(id: string): Keys {
  return lent.get(id) ?? recall<Keys>(`match:${id}`) ?? {};
}

export function saveKeys(id: string, keys: Keys): void {
  if (!lent.has(id)) remember(`match:${id}`, { at: Date.now(), ...keysFor(id), ...keys });
}
