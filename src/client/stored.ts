// What this browser remembers. Where storage is forbidden or full, it lasts as long as the page.
const PREFIX = "matchstick:";
const unsaved = new Map<string, unknown>();

export function recall<T>(name: string): T | null {
  if (unsaved.has(name)) return unsaved.get(name) as T | null;
  try {
    return JSON.parse(localStorage.getItem(PREFIX + name) ?? "null");
  } catch {
    return null;
  }
}

/** Null forgets it. */
export function remember(name: string, value: unknown): void {
  try {
    if (value === null) localStorage.removeItem(PREFIX + name);
    else localStorage.setItem(PREFIX + name, JSON.stringify(value));
    unsaved.delete(name);
  } catch {
    unsaved.set(name, value);
  }
}
