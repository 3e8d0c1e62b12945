// Stores named JSON values in this browser. If storage is forbidden or full, a value lasts as long as the
// page.
import { signal } from "@preact/signals";

const PREFIX = "matchstick:";
const GUEST = "matchstick-guest";
const TAB = "matchstick-tab:";
/** Entries with these names belong to the profile, and are synced to its other devices. */
const SHARED = /^(name$|(match|program|campaign|puzzle|result|class|club|daily):)/;
const unsaved = new Map<string, unknown>();

/** Increases whenever `writeEntry` changes an entry. */
export const entriesEdited = signal(0);
/**
 * Increases when entries have arrived from the server or another profile. A component that reads it
 * renders again.
 */
export const entriesReceived = signal(0);

/** Holds the prefix of the names of program drafts. A pupil in a class has a different prefix. */
export const draftPrefix = signal("program:");

function attempt<T>(use: () => T): T | undefined {
  try {
    return use();
  } catch {
    return undefined;
  }
}

/** A guest's entries last only until the tab is closed. */
export function isGuest(): boolean {
  return attempt(() => sessionStorage.getItem(GUEST)) === "1";
}

export function setGuest(guest: boolean): void {
  attempt(() => (guest ? sessionStorage.setItem(GUEST, "1") : sessionStorage.clear()));
  unsaved.clear();
}

export function writeTabEntry(name: string, value: string): void {
  attempt(() => sessionStorage.setItem(TAB + name, value));
}

export function readTabEntry(name: string): string | null {
  return attempt(() => sessionStorage.getItem(TAB + name)) ?? null;
}

export function tabEntryNames(start: string): string[] {
  const keys = attempt(() => Object.keys(sessionStorage)) ?? [];
  return keys.filter((key) => key.startsWith(TAB + start)).map((key) => key.slice(TAB.length));
}

function store(): Storage {
  return isGuest() ? sessionStorage : localStorage;
}

export function isShared(name: string): boolean {
  return SHARED.test(name);
}

export function readEntry<T>(name: string): T | null {
  if (unsaved.has(name)) return unsaved.get(name) as T | null;
  return attempt(() => JSON.parse(store().getItem(PREFIX + name) ?? "null")) ?? null;
}

export function savedName(): string {
  return readEntry<string>("name") ?? "";
}

/** Returns the names of the entries that start with `start`. */
export function entryNames(start = ""): string[] {
  const saved = (attempt(() => Object.keys(store())) ?? []).filter((key) => key.startsWith(PREFIX));
  const names = new Set([...saved.map((key) => key.slice(PREFIX.length)), ...unsaved.keys()]);
  return [...names].filter((name) => name.startsWith(start) && readEntry(name) !== null);
}

/** Writes an entry without syncing it. Null deletes the entry. */
export function writeLocalEntry(name: string, value: unknown): void {
  unsaved.set(name, value);
  attempt(() => {
    if (value === null) store().removeItem(PREFIX + name);
    else store().setItem(PREFIX + name, JSON.stringify(value));
    unsaved.delete(name);
  });
}

/**
 * Writes an entry, or deletes it if `value` is null. An entry of the profile is marked to be sent to the
 * server.
 */
export function writeEntry(name: string, value: unknown): void {
  if (JSON.stringify(value) === JSON.stringify(readEntry(name))) return;
  writeLocalEntry(name, value);
  if (isShared(name))
    writeLocalEntry("unsent", [...new Set([...(readEntry<string[]>("unsent") ?? []), name])]);
  entriesEdited.value++;
}
