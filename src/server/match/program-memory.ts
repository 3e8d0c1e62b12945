import type { MatchState } from "../../engine/match/state.ts";
import { programCache } from "../../programs/cache.ts";

/** Programs up to this length as JSON count as the match's own memory, as ordinary ones do. */
const OWN_CHARACTERS = 256 * 1024;
/** Parsed JSON takes at most about this many bytes of memory for each character. */
const BYTES_PER_CHARACTER = 4;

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
    const { length } = JSON.stringify([programs, seats.map(({ program }) => program)]);
    if (length <= OWN_CHARACTERS) programCache.delete(this.#key);
    else
      programCache.set(this.#key, { bytes: length * BYTES_PER_CHARACTER, release: this.#release });
  }

  /** Call this after each step, with the length of its entry in the log. */
  noteGrowth(state: MatchState, written: number): void {
    this.#writtenSinceMeasuring += written;
    if (this.#writtenSinceMeasuring > OWN_CHARACTERS) this.measure(state);
    // Reading the entry marks it as recently used.
    else programCache.get(this.#key);
  }
}
