import type { Claim, MatchSummary } from "../../../engine/api/types.ts";
import type { Unsent } from "../connection/outbox.ts";
import { readEntry, writeEntry } from "./entries.ts";
import { type Slot, unconfirmed } from "./unconfirmed.ts";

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
  /** The seat was recovered by the code of a profile that this browser does not have. */
  recovered?: boolean;
  /** Another player's link, opened beside one's own seat. Such keys are never stored. */
  visiting?: boolean;
  /** For a match of a class: the class's page. Such keys are never stored with the profile. */
  back?: string;
}

const lent = new Map<string, Keys>();

/** For as long as this page lasts. Next week another pupil may hold the device. */
export function lendKeys(id: string, keys: Keys): void {
  lent.set(id, keys);
}

export function keysFor(id: string): Keys {
  return lent.get(id) ?? readEntry<Keys>(`match:${id}`) ?? {};
}

export function saveKeys(id: string, keys: Keys): void {
  if (!lent.has(id)) writeEntry(`match:${id}`, { at: Date.now(), ...keysFor(id), ...keys });
}

/** After giving up a seat. The host's rights stay. */
export function forgetSeat(id: string): void {
  const { hostToken, at } = keysFor(id);
  writeEntry(`match:${id}`, hostToken ? { hostToken, at } : null);
}

export function unsentMoves(id: string, seat: number | null): Slot<Unsent> {
  return unconfirmed(`moves:${id}:${seat}`);
}
