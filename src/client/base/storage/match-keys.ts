import type { Claim, MatchSummary } from "../../../engine/api/types.ts";
import { t } from "../../../sdk/board/text/catalogue.ts";
import type { Unsent } from "../connection/outbox.ts";
import { isOffline, OFFLINE_PREFIX } from "../offline/ids.ts";
import { entryNames, readEntry, readTabEntry, writeEntry, writeTabEntry } from "./entries.ts";
import { type Slot, unconfirmed } from "./unconfirmed.ts";

/** A profile stores this for each of its matches, in the entry `match:ID`. */
export interface MatchKeys {
  token?: string;
  hostToken?: string;
  /** This is when the entry was first stored. */
  at?: number;
  /** The match was told to alert this profile with this token. */
  followed?: string;
  /** In pass-and-play, this has the token of each seat that shares the device. */
  local?: Record<number, string>;
  /** This request for a seat is waiting for approval. */
  claim?: Claim & { token: string };
  /** The final summary is stored, so that the list of matches need not fetch it again. */
  over?: { summary: MatchSummary; at: number };
  /** In a mission, this many steps of the guide were done or closed. It is absent until the briefing is closed. */
  guideSteps?: number;
  /** The seat was recovered by the code of a profile that this browser does not have. */
  recovered?: boolean;
  /** The player opened another player's link while having a seat of their own. Such keys are never stored. */
  visiting?: boolean;
  /** The id of the club that gave the profile this seat. */
  club?: string;
  /** A match of a class leads back to this path. Such keys are never stored with the profile. */
  classPath?: string;
}

const temporaryKeys = new Map<string, MatchKeys>();

/** Sets keys that last only as long as this page, because another pupil may use the device next week. */
export function setTemporaryKeys(id: string, keys: MatchKeys): void {
  temporaryKeys.set(id, keys);
  if (keys.classPath) writeTabEntry(`classMatch:${id}`, "true");
}

/** Says whether this tab opened the match from a class. Unlike the keys, that outlasts a reload. */
export function isClassMatch(id: string): boolean {
  return Boolean(keysFor(id).classPath ?? readTabEntry(`classMatch:${id}`));
}

/** An offline match's entry is named by its id alone, so that it is not synced. */
export function entryOf(id: string): string {
  return isOffline(id) ? id : `match:${id}`;
}

export function storedMatchIds(): string[] {
  const onServer = entryNames("match:").map((name) => name.slice("match:".length));
  return [...onServer, ...entryNames(OFFLINE_PREFIX)];
}

export function keysFor(id: string): MatchKeys {
  return temporaryKeys.get(id) ?? readEntry<MatchKeys>(entryOf(id)) ?? {};
}

export function saveKeys(id: string, keys: MatchKeys): void {
  if (!temporaryKeys.has(id)) writeEntry(entryOf(id), { at: Date.now(), ...keysFor(id), ...keys });
}

/** Forgets the token of a seat that was given up. The host's token is kept. */
export function forgetSeat(id: string): void {
  const { hostToken, at } = keysFor(id);
  writeEntry(entryOf(id), hostToken ? { hostToken, at } : null);
}

export function unsentCommands(id: string, seat: number | null): Slot<Unsent> {
  return unconfirmed(`moves:${id}:${seat}`);
}

/** Says where a player goes when they leave a match. */
export function exitOf({ classPath, club }: MatchKeys): { href: string; label: string } {
  if (classPath) return { href: classPath, label: t("site.toClass") };
  return club
    ? { href: `/club/${club}`, label: t("site.toClub") }
    : { href: "/", label: t("site.home") };
}
