// Stores the host's own economies. Each has its own entry in the profile, so it follows the host to
// other devices.
import { useMemo } from "preact/hooks";
import { type PlayerStorage, usePlatform } from "../../../../sdk/board/platform.ts";

const OWN = "program:economy:";
/** Release 0.1.0 kept its single economy under this name, only on the device. */
const FIRST_RELEASE = "village:economy";

/** An economy is identified by the time at which it was created. */
export interface OwnEconomies {
  /** Returns the economies, with the newest first. */
  list(): number[];
  text(createdAt: number): string | null;
  /** Null deletes the economy. */
  save(createdAt: number, text: string | null): void;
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
    text: (createdAt) => storage.get<string>(OWN + createdAt),
    save: (createdAt, text) => storage.set(OWN + createdAt, text),
  };
}

/** Migrates the economy of release 0.1.0 once, when the calling component is first rendered. */
export function useOwnEconomies(): OwnEconomies {
  const { storage } = usePlatform();
  return useMemo(() => openEconomies(storage), [storage]);
}
