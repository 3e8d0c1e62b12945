// Says how offline matches are stored in IndexedDB. This is a released format, like the server's tables.
//   [id, seq]        a row of the match's log
//   [id, name]       its header or its level
//   ["summary", id]  its first seat's summary, for the list of matches
import { createStore, delMany, get } from "idb-keyval";
import type { MatchSummary } from "../../../engine/api/types.ts";

export const offlineStore = createStore("matchstick-offline", "matches");

export interface StoredSummary {
  summary: MatchSummary;
  activeAt: number;
}

/** Returns the range of the keys that start with `first`. */
export function keysOf(first: string): IDBKeyRange {
  return IDBKeyRange.bound([first], [first, []]);
}

export async function offlineSummary(id: string): Promise<MatchSummary | undefined> {
  return (await get<StoredSummary>(["summary", id], offlineStore))?.summary;
}

export function deleteOfflineMatch(id: string): Promise<void> {
  // IndexedDB deletes a range of keys as it does one key.
  return delMany([keysOf(id) as unknown as IDBValidKey, ["summary", id]], offlineStore);
}
