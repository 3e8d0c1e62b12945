// Stores input that the server has not confirmed yet. It survives a reload and a change of profile.
import { signal } from "@preact/signals";
import { readEntry, writeLocalEntry } from "./entries.ts";

export const UNCONFIRMED = "unconfirmed:";

/** Increases whenever a slot is cleared. */
export const slotsCleared = signal(0);

export interface Slot<T> {
  name: string;
  read(): T | null;
  /** Write null once the server has the value, or the user has discarded it. */
  write(value: T | null): void;
}

export function unconfirmed<T>(subject: string): Slot<T> {
  const name = UNCONFIRMED + subject;
  const write = (value: T | null): void => {
    writeLocalEntry(name, value);
    if (value === null) slotsCleared.value++;
  };
  return { name, read: () => readEntry<T>(name), write };
}

/**
 * A draft is sent once typing has paused, but at most once in `every` milliseconds, because each write
 * uses quota.
 */
const DRAFT = { pause: 2000, every: 10_000 };

/** Returns a function to call after each edit. Leaving the page or the window sends the draft at once. */
export function sendWhenTypingPauses(send: () => void, stop?: AbortSignal): () => void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  let sentAt = 0;
  let editedAt: number | null = null;
  const flush = (): void => {
    clearTimeout(timer);
    if (editedAt === null || stop?.aborted) return;
    editedAt = null;
    sentAt = Date.now();
    send();
  };
  document.addEventListener("visibilitychange", flush, { signal: stop });
  for (const type of ["blur", "online"]) addEventListener(type, flush, { signal: stop });
  return () => {
    const now = Date.now();
    editedAt ??= now;
    const due = Math.max(
      sentAt + DRAFT.every,
      Math.min(now + DRAFT.pause, editedAt + 2 * DRAFT.every),
    );
    clearTimeout(timer);
    timer = setTimeout(flush, due - now);
  };
}
