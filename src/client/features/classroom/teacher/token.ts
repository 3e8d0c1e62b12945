// Finds and stores the teacher's token. A token from a link lasts only as long as the tab, which may be on
// a pupil's computer.

import { takeFragment } from "../../../base/navigation.ts";
import {
  arrivals,
  keepForTab,
  keptForTab,
  readEntry,
  writeEntry,
} from "../../../base/storage/entries.ts";
import { syncQuietly } from "../../profile/sync.ts";
import type { Membership } from "../JoinClass.tsx";

export function remembered(code: string): string | undefined {
  return readEntry<Membership>(`class:${code}`)?.token;
}

export async function tokenFor(code: string): Promise<string | null> {
  const given = takeFragment().get("key") ?? keptForTab(`class:${code}`) ?? remembered(code);
  if (!given) await syncQuietly();
  return given ?? remembered(code) ?? null;
}

/** Stores a token that has worked for this tab, and if `lasting` is set, with the profile too. */
export function keepToken(code: string, membership: Membership, lasting: boolean): void {
  keepForTab(`class:${code}`, membership.token);
  writeEntry(`class:${code}`, lasting ? membership : null);
  arrivals.value++;
  void syncQuietly();
}
