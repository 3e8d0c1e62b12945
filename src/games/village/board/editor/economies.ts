// The host's own economies. They follow the profile, and each has an entry of its own.
import { cache, recall, recallNames, remember } from "../../../../client/base/storage/entries.ts";

const OWN = "program:economy:";
/** Where release 0.1.0 kept its one economy, on the device alone. */
const FIRST_RELEASE = "village:economy";

/** When each was begun, which also names it. The newest first. */
export function ownEconomies(): number[] {
  const earlier = recall<string>(FIRST_RELEASE);
  if (earlier !== null) saveEconomy(Date.now(), earlier);
  cache(FIRST_RELEASE, null);
  return recallNames(OWN)
    .map((name) => Number(name.slice(OWN.length)))
    .sort((a, b) => b - a);
}

export function economyText(begun: number): string | null {
  return recall<string>(OWN + begun);
}

/** Null deletes it. */
export function saveEconomy(begun: number, text: string | null): void {
  remember(OWN + begun, text);
}
