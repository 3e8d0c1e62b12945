// Finds and stores the teacher's token. A token from a link lasts only as long as the tab, which may be on
// a pupil's computer.

import { takeFragment } from "../../../base/navigation.ts";
import {
  entriesReceived,
  readEntry,
  readTabEntry,
  writeEntry,
  writeTabEntry,
} from "../../../base/storage/entries.ts";
import { syncInBackground } from "../../profile/sync.ts";
import type { Membership } from "../JoinClass.tsx";

export function rememberedToken(code: string): string | undefined {
  return readEntry<Membership>(`class:${code}`)?.token;
}

export async function tokenFor(code: string): Promise<string | null> {
  const given = takeFragment().get("key") || readTabEntry(`class:${code}`) || rememberedToken(code);
  if (!given) await syncInBackground();
  return given ?? rememberedToken(code) ?? null;
}

/** Forgets a token that the class has refused. A newer one, which another device may have stored, is kept. */
export function forgetToken(code: string, token: string): void {
  writeTabEntry(`class:${code}`, "");
  if (rememberedToken(code) === token) writeEntry(`class:${code}`, null);
}

/** Stores a token that has worked for this tab, and if `lasting` is set, with the profile too. */
export function storeToken(code: string, membership: Membership, lasting: boolean): void {
  writeTabEntry(`class:${code}`, membership.token);
  writeEntry(`class:${code}`, lasting ? membership : null);
  entriesReceived.value++;
  void syncInBackground();
}
