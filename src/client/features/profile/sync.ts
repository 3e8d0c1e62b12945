// Syncs the shared entries of base/storage with the profile on the server.

import type { ProfileReply } from "../../../engine/api/types.ts";
import { LIMITS } from "../../../engine/limits.ts";
import { t } from "../../../sdk/board/text/catalogue.ts";
import { explain } from "../../../sdk/board/text/errors.ts";
import { toast } from "../../../sdk/board/ui/toasts.tsx";
import type { Fields } from "../../../sdk/game/json.ts";
import { ApiError } from "../../base/api/api-error.ts";
import { hostKeyHeader } from "../../base/api/host-key.ts";
import { randomKey } from "../../base/api/random-key.ts";
import { api } from "../../base/api/request.ts";
import {
  entriesEdited,
  entriesReceived,
  entryNames,
  isGuest,
  isShared,
  readEntry,
  writeEntry,
  writeLocalEntry,
} from "../../base/storage/entries.ts";
import type { MatchKeys } from "../../base/storage/match-keys.ts";
import {
  type Slot,
  sendWhenTypingPauses,
  UNCONFIRMED,
  unconfirmed,
} from "../../base/storage/unconfirmed.ts";

const COOKIE_RENEWED_AFTER = 86_400_000;
/** One request carries about this many characters, each of which takes up to three bytes. */
const BATCH_LENGTH = 40_000;
/** These entries belong to the device, so they are kept when the profile changes. */
const DEVICE_ENTRIES = ["profiles", "sound", "language", "hostKey"];

let latest: Promise<void> = Promise.resolve();

/** Returns the tokens of the profiles on this device, with the current one first. */
export function profileTokens(): string[] {
  return readEntry<string[]>("profiles") ?? [];
}

async function setProfileTokens(tokens: string[]): Promise<void> {
  const profiles = [...new Set(tokens)].slice(0, LIMITS.profilesPerDevice);
  writeLocalEntry("profiles", profiles);
  writeLocalEntry("cookieAt", null);
  if (!isGuest()) await api("POST /api/device", { body: { profiles } });
  writeLocalEntry("cookieAt", Date.now());
}

/** Returns the slot for the unsent entries of a profile that is not the current one. */
export function unsentSlotOf(token: string): Slot<Fields> {
  return unconfirmed(`profile:${token}`);
}

/**
 * Makes the first of `tokens` the current profile. The stored entries are replaced by that profile's
 * unsent ones and by `extra`. If `tokens` is empty, everything is deleted from the device.
 */
export async function activateProfile(tokens: string[], extra: Fields = {}): Promise<void> {
  const stays = (name: string): boolean =>
    DEVICE_ENTRIES.includes(name) || name.startsWith(UNCONFIRMED);
  for (const name of entryNames())
    if (tokens.length === 0 || !stays(name)) writeLocalEntry(name, null);
  const slot = unsentSlotOf(tokens[0] ?? "");
  for (const [name, value] of Object.entries({ ...slot.read(), ...extra })) writeEntry(name, value);
  slot.write(null);
  await setProfileTokens(tokens);
}

/** A site with a host key stores a profile only for someone with the key or a seat. */
export function isLocalOnly(): boolean {
  return readEntry<boolean>("localOnly") ?? false;
}

/** Returns the entries that the server does not have yet. Null stands for a deleted entry. */
export function unsentEntries(): Fields {
  return Object.fromEntries(unsent().map((name) => [name, readEntry(name)]));
}

/** Sends local changes and fetches those of other devices. Calls run one after another. */
export function sync(): Promise<void> {
  latest = latest.then(syncOnce, syncOnce);
  return latest;
}

/** Syncs without rejecting. Entries that were not sent stay marked, and go with the next sync. */
export function syncInBackground(): Promise<void> {
  return sync().catch((error: unknown) => {
    if (error instanceof ApiError && error.status === 413) toast(explain(error));
  });
}

export function startProfileSync(): void {
  const sendRest = (): void => void (unsent().length > 0 && syncInBackground());
  const edited = sendWhenTypingPauses(sendRest);
  entriesEdited.subscribe((count) => count > 0 && edited());
  addEventListener("online", sendRest);
  void syncInBackground();
}

function unsent(): string[] {
  return readEntry<string[]>("unsent") ?? [];
}

/**
 * A seat that was recovered by code already belongs to a profile, so it does not cause a second one to be
 * created.
 */
function needsProfile(): boolean {
  return unsent().some(
    (name) => !(name.startsWith("match:") && readEntry<MatchKeys>(name)?.recovered),
  );
}

/** Sends the changes and returns the profile. It returns null if the server will not store the profile. */
async function send(token: string, changes: Fields): Promise<ProfileReply | null> {
  const revision = readEntry<number>("revision") ?? -1;
  const read = (): Promise<ProfileReply> => api("GET /api/profile", { token, query: { revision } });
  if (Object.keys(changes).length === 0) return read();
  try {
    return await api("POST /api/profile", {
      token,
      body: { changes, revision },
      headers: hostKeyHeader(),
    });
  } catch (error) {
    const code = error instanceof ApiError && error.body.code;
    if (code === "host_key_required") return null;
    if (code === "profile_deleted") return read();
    throw error;
  }
}

/** Removes the current profile from this device, after it was deleted on another. */
async function removeDeletedProfile(): Promise<void> {
  await activateProfile(profileTokens().slice(1));
  toast(t("profile.deleted"));
  entriesReceived.value++;
  await syncOnce();
}

async function syncOnce(): Promise<void> {
  if (!readEntry("profiles") && !isGuest())
    writeLocalEntry("profiles", (await api("GET /api/device")).profiles);
  if (profileTokens().length === 0 && needsProfile()) await setProfileTokens([randomKey()]);
  const [token] = profileTokens();
  if (!token) return;
  if (Date.now() - (readEntry<number>("cookieAt") ?? 0) > COOKIE_RENEWED_AFTER)
    await setProfileTokens(profileTokens());

  const changes: Fields = {};
  const batch = unsent().filter((name) => {
    if (JSON.stringify(changes).length > BATCH_LENGTH) return false;
    changes[name] = readEntry(name);
    return true;
  });
  const more = batch.length < unsent().length;
  const reply = await send(token, changes);
  // Another tab may have switched profile meanwhile.
  if (token !== profileTokens()[0]) return;
  writeLocalEntry("localOnly", reply ? null : true);
  if (!reply) return;
  if (reply.deleted) return removeDeletedProfile();

  const arrived = (name: string): boolean =>
    JSON.stringify(readEntry(name)) === JSON.stringify(changes[name]);
  writeLocalEntry(
    "unsent",
    unsent().filter((name) => !arrived(name)),
  );
  writeLocalEntry("revision", reply.revision);
  writeLocalEntry("recoveryCode", reply.recoveryCode);
  if (reply.entries) {
    for (const name of [...entryNames(), ...Object.keys(reply.entries)]) {
      if (isShared(name) && !unsent().includes(name))
        writeLocalEntry(name, reply.entries[name] ?? null);
    }
    entriesReceived.value++;
  }
  if (more) await syncOnce();
}
