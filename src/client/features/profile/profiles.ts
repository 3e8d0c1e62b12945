// Lets several people use one device. Storage holds only the entries of the current profile.

import type { Fields } from "../../../sdk/game/json.ts";
import { ApiError } from "../../base/api/api-error.ts";
import { randomKey } from "../../base/api/random-key.ts";
import { api } from "../../base/api/request.ts";
import { OFFLINE_PREFIX } from "../../base/offline/ids.ts";
import {
  entriesReceived,
  entryNames,
  isGuest,
  isShared,
  readEntry,
  setGuest,
  writeEntry,
  writeLocalEntry,
} from "../../base/storage/entries.ts";
import { forgetMatch } from "../../base/storage/forget-match.ts";
import type { MatchKeys } from "../../base/storage/match-keys.ts";
import { stopAlerts } from "./push.ts";
import { activateProfile, profileTokens, sync, unsentEntries, unsentSlotOf } from "./sync.ts";

export interface Profile {
  token: string;
  entries: Fields;
}

async function fetchProfile(token: string): Promise<Profile> {
  const { entries } = await api("GET /api/profile", { token });
  const own = token === profileTokens()[0] ? unsentEntries() : unsentSlotOf(token).read();
  return { token, entries: { ...entries, ...own } };
}

/** Returns this device's profiles, with the current one first. */
export async function deviceProfiles(): Promise<Profile[]> {
  await sync();
  return Promise.all(profileTokens().map(fetchProfile));
}

/**
 * Makes the first of `tokens` the current profile, and adds `extra`, which are entries that have no
 * profile yet.
 */
async function activateAndSync(tokens: string[], extra: Fields = {}): Promise<void> {
  await activateProfile(tokens, extra);
  await sync();
  entriesReceived.value++;
}

/**
 * Switches to another profile. Entries that the current one could not send stay on the device, so nothing
 * is lost.
 */
export async function switchProfile(token: string): Promise<void> {
  await sync();
  const [current] = profileTokens();
  if (token === current) return;
  const offline = entryNames(OFFLINE_PREFIX).map((name) => [name, readEntry(name)]);
  const left = { ...unsentEntries(), ...Object.fromEntries(offline) };
  if (current && Object.keys(left).length > 0) unsentSlotOf(current).write(left);
  await activateAndSync([...new Set([token, ...profileTokens()])], current ? {} : left);
}

/** Switches to the profile of a personal link. */
export async function openLinkedProfile(token: string): Promise<void> {
  const known =
    /^[0-9a-f]{32}$/.test(token) && Object.keys((await fetchProfile(token)).entries).length > 0;
  if (!known) throw new ApiError(404, { code: "unknown_profile", message: token });
  await switchProfile(token);
}

export async function addProfile(name: string): Promise<void> {
  await switchProfile(randomKey());
  writeEntry("name", name);
  await sync();
  entriesReceived.value++;
}

/** Takes the current profile off this device. With `erase`, deletes it from the server too. */
export async function leaveProfile(erase: boolean): Promise<void> {
  if (erase) writeLocalEntry("unsent", null);
  await sync();
  const [token, ...others] = profileTokens();
  if (token) await (erase ? api("POST /api/profile/delete", { token }) : stopAlerts(token));
  for (const id of entryNames(OFFLINE_PREFIX)) forgetMatch(id);
  if (!isGuest()) return activateAndSync(others);
  setGuest(false);
  entriesReceived.value++;
}

/** Returns the names of a guest's entries: matches, programs, campaigns and classes. */
export function guestEntries(): string[] {
  return entryNames().filter((name) => isShared(name) && name !== "name");
}

/**
 * Ends guest mode, and adds the guest's entries to the device's own profile. An entry that the profile
 * already has wins.
 */
export async function keepGuestEntries(): Promise<void> {
  const entries = ["name", ...guestEntries()].map((name) => [name, readEntry(name)] as const);
  await leaveProfile(false);
  await sync();
  for (const [name, value] of entries) {
    // Clearing `followed` makes the next visit register the new profile with the match.
    const kept = name.startsWith("match:")
      ? { ...(value as MatchKeys), followed: undefined }
      : value;
    if (readEntry(name) === null) writeEntry(name, kept);
  }
  await sync();
  entriesReceived.value++;
}

export async function becomeGuest(): Promise<void> {
  await sync();
  setGuest(true);
  entriesReceived.value++;
}
