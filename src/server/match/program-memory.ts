import type { MatchState } from "../../engine/match/state.ts";
import { programCache } from "../../programs/cache.ts";
import type { Fields } from "../../sdk/game/json.ts";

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
 * Counts the sources, variables and output of a match's programs against the isolate's cache, if they are
 * large. When the cache needs the room it calls `release`, and the match is later read from its log again.
 */
export class ProgramMemory {
  readonly #key = Symbol();
  readonly #release: () => void;
  /** The programs cannot have grown by more than the log has. */
  #writtenSinceMeasuring = 0;

  constructor(release: () => void) {
    this.#release = release;
  }

  measure({ programs, seats }: MatchState): void {
    this.#writtenSinceMeasuring = 0;
    const bytes = bytesOf([programs, seats.map(({ program }) => program)]);
    if (bytes <= OWN_BYTES) programCache.delete(this.#key);
    else programCache.set(this.#key, { bytes, release: this.#release });
  }

  /** Call this after each step, with the length of its entry in the log. */
  noteGrowth(state: MatchState, written: number): void {
    this.#writtenSinceMeasuring += written;
    if (this.#writtenSinceMeasuring > MEASURE_AFTER) this.measure(state);
    // Reading the entry marks it as recently used.
    else programCache.get(this.#key);
  }
}
