// The teacher's token. One that came by link lasts as long as the tab, since that may be on a pupil's computer.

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

/** Keeps a token that has worked: with the profile too, or only for the tab. */
export function keepToken(code: string, membership: Membership, lasting: boolean): void {
  keepForTab(`class:${code}`, membership.token);
  writeEntry(`class:${code}`, lasting ? membership : null);
  arrivals.value++;
  void syncQuietly();
}
