import type { MatchState } from "../engine/match/state.ts";
import { type CacheEntry, programCache } from "../programs/cache.ts";
import type { Fields } from "../sdk/game/json.ts";

/** Programs that take up to this many bytes count as the match's own memory, as ordinary ones do. */
const OWN_BYTES = 1024 * 1024;
/** The programs are measured again after this many characters have been added to the log. */
const MEASURE_AFTER = 256 * 1024;

/** An estimate on the high side of what plain JSON takes in memory. */
function bytesOf(value: unknown): number {
  if (typeof value === "string") return 16 + 2 * value.length;
  if (typeof value !== "object" || value === null) return 12;
  if (Array.isArray(value)) return value.reduce((sum: number, item) => sum + bytesOf(item), 24);
  let bytes = 24;
  for (const key in value) bytes += 16 + bytesOf(key) + bytesOf((value as Fields)[key]);
  return bytes;
}

/**
 * The cache outlives Durable Objects, and nothing tells it when one hibernates. So its entry refers to the
 * owner only weakly, which lets a hibernated object be collected.
 */
function weakEntry(bytes: number, release: WeakRef<() => void>): CacheEntry {
  return { bytes, release: () => release.deref()?.() };
}

/**
 * Counts the sources, variables and output of a match's programs against the isolate's cache, if they are
 * large. When the cache needs the room it calls `release`, and the owner must drop the match from memory.
 */
export class ProgramMemory {
  readonly #release: () => void;
  /** The key stays the same when an object wakes again, so its entry replaces the one from before. */
  #key: string | null = null;
  /** The programs cannot have grown by more than the log has. */
  #writtenSinceMeasuring = 0;

  constructor(release: () => void) {
    this.#release = release;
  }

  measure(id: string, { programs, seats }: MatchState): void {
    this.#key = `programs of ${id}`;
    this.#writtenSinceMeasuring = 0;
    const bytes = bytesOf([programs, seats.map(({ program }) => program)]);
    if (bytes <= OWN_BYTES) this.forget();
    else programCache.set(this.#key, weakEntry(bytes, new WeakRef(this.#release)));
  }

  /** Call this after each step, with the length of its entry in the log. */
  noteGrowth(id: string, state: MatchState, written: number): void {
    this.#writtenSinceMeasuring += written;
    if (this.#writtenSinceMeasuring > MEASURE_AFTER) this.measure(id, state);
    // Reading the entry marks it as recently used.
    else if (this.#key) programCache.get(this.#key);
  }

  /** Call this when the owner has dropped the match by itself. */
  forget(): void {
    if (this.#key) programCache.delete(this.#key);
  }
}
