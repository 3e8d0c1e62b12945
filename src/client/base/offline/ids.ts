/** An offline match runs in this browser, and its id says so. */
export const OFFLINE_PREFIX = "offline-";

export function isOffline(id: unknown): boolean {
  return String(id).startsWith(OFFLINE_PREFIX);
}
