// Several people on one device. It holds the entries of the current profile alone.
import type { Fields } from "../../engine/json.ts";
import type { ProfileReply } from "../../engine/protocol.ts";
import { ApiError, api, randomKey } from "../api.ts";
import { arrivals, cache, isGuest, recallNames, remember, setGuest } from "../stored.ts";
import { stopAlerts } from "./push.ts";
import { profileTokens, setProfileTokens, sync } from "./sync.ts";

/** These entries are the device's own, whoever uses it. */
const KEPT = ["profiles", "sound", "language", "hostKey"];

export interface Profile {
  token: string;
  entries: Fields;
}

async function fetchProfile(token: string): Promise<Profile> {
  return { token, entries: (await api<ProfileReply>("/api/profile", { token })).entries ?? {} };
}

/** The current one first. */
export async function deviceProfiles(): Promise<Profile[]> {
  await sync();
  return Promise.all(profileTokens().map(fetchProfile));
}

async function become(tokens: string[]): Promise<void> {
  for (const name of recallNames())
    if (!KEPT.includes(name) || tokens.length === 0) cache(name, null);
  await setProfileTokens(tokens);
  await sync();
  arrivals.value++;
}

/** It first sends what the present profile has not, so that nothing is lost. */
export async function switchProfile(token: string): Promise<void> {
  await sync();
  if (token !== profileTokens()[0]) await become([token, ...profileTokens()]);
}

/** Takes up the profile of a personal link. */
export async function adoptProfile(token: string): Promise<void> {
  const known =
    /^[0-9a-f]{32}$/.test(token) && Object.keys((await fetchProfile(token)).entries).length > 0;
  if (!known) throw new ApiError(404, { code: "unknown_profile", message: token });
  await switchProfile(token);
}

export async function addProfile(name: string): Promise<void> {
  await switchProfile(randomKey());
  remember("name", name);
  await sync();
  arrivals.value++;
}

/** Takes the current profile off this device. With `erase`, deletes it from the server too. */
export async function leaveProfile(erase: boolean): Promise<void> {
  if (erase) cache("unsent", null);
  await sync();
  const [token, ...others] = profileTokens();
  if (token) await (erase ? api("/api/profile/delete", { token, body: {} }) : stopAlerts(token));
  if (!isGuest()) return become(others);
  setGuest(false);
  arrivals.value++;
}

export async function becomeGuest(): Promise<void> {
  await sync();
  setGuest(true);
  arrivals.value++;
}
