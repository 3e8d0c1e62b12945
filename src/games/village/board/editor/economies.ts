// The host's own economies. They follow the profile, and each has an entry of its own.
import { useMemo } from "preact/hooks";
import { type PlayerStorage, usePlatform } from "../../../../sdk/board/platform.ts";

const OWN = "program:economy:";
/** Where release 0.1.0 kept its one economy, on the device alone. */
const FIRST_RELEASE = "village:economy";

/** An economy is identified by the time at which it was begun. */
export interface OwnEconomies {
  /** Returns the economies, with the newest first. */
  list(): number[];
  text(begun: number): string | null;
  /** Null deletes the economy. */
  save(begun: number, text: string | null): void;
}

function openEconomies(storage: PlayerStorage): OwnEconomies {
  const earlier = storage.get<string>(FIRST_RELEASE);
  if (earlier !== null) {
    storage.set(OWN + Date.now(), earlier);
    storage.set(FIRST_RELEASE, null);
  }
  return {
    list: () =>
      storage
        .names(OWN)
        .map((name) => Number(name.slice(OWN.length)))
        .sort((a, b) => b - a),
    text: (begun) => storage.get<string>(OWN + begun),
    save: (begun, text) => storage.set(OWN + begun, text),
  };
}

/** Migrates the economy of release 0.1.0 once, when the calling component is first rendered. */
export function useOwnEconomies(): OwnEconomies {
  const { storage } = usePlatform();
  return useMemo(() => openEconomies(storage), [storage]);
}
