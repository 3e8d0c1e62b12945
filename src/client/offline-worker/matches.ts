// Keeps the offline matches that are in use in memory.
import type { MatchPlan } from "../../engine/match/seats/lobby.ts";
import { Queue } from "../../service/queue.ts";
import { offlineSummary } from "../base/offline/database.ts";
import { deleteOldMatches } from "./browser-log.ts";
import { OfflineMatch } from "./offline-match.ts";

/** Besides those that a page follows, this many stay in memory. */
const KEPT = 2;

const loaded = new Map<string, OfflineMatch>();
const queue = new Queue();

/** Matches are opened one after another, so that none is ever in memory twice. */
function keep(id: string, open: () => Promise<OfflineMatch>): Promise<OfflineMatch> {
  return queue.run(async () => {
    const known = loaded.get(id);
    const match = known && !(await known.isOutdated()) ? known : await open();
    loaded.delete(id);
    loaded.set(id, match);
    for (const [other, { isFollowed }] of [...loaded].slice(0, -KEPT))
      if (!isFollowed) loaded.delete(other);
    return match;
  });
}

export function openMatch(id: string): Promise<OfflineMatch> {
  return keep(id, () => OfflineMatch.read(id));
}

/** This is idempotent. */
export function createMatch(plan: MatchPlan): Promise<OfflineMatch> {
  const { id } = plan.header;
  return keep(id, async () => {
    if (await offlineSummary(id)) return OfflineMatch.read(id);
    await deleteOldMatches();
    return OfflineMatch.create(plan);
  });
}
