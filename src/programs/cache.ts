// All matches of an isolate share one cache for the memory that their programs take. Anything in it can
// be dropped at any time, and is then rebuilt from a program's source or from the match's log.
import { LRUCache } from "lru-cache";

const CACHE_BYTES = 48 * 1024 * 1024;

export interface CacheEntry {
  /** An estimate of the memory that the entry keeps in use. */
  bytes: number;
  /** Is called when the entry has to make room, if its memory is held somewhere else. */
  release?(): void;
}

export const programCache: LRUCache<string, CacheEntry> = new LRUCache({
  maxSize: CACHE_BYTES,
  sizeCalculation: ({ bytes }) => bytes,
  dispose(entry, _key, reason) {
    if (reason === "evict") entry.release?.();
  },
});
