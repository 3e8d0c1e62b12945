import type { LocalMatch } from "../../../../engine/local-match.ts";
import type { Viewer } from "../../../../sdk/game/contract.ts";
import { applyPatch, diff } from "../../../../sdk/game/patch.ts";
import { eventsFor } from "../../../../sdk/game/viewers.ts";
import type { Snapshot } from "../../replay/Scrubber.tsx";

/** Returns the match as `viewer` sees it after `events`. Unchanged parts are shared with `before`. */
export function snapshotOf(
  match: LocalMatch,
  viewer: Viewer,
  events: unknown[],
  before?: Snapshot,
): Snapshot {
  const seen = eventsFor(match.game, events, viewer, match.state);
  // The match changes in place, so what is kept must be a copy.
  const kept = structuredClone({ patch: diff(before?.view, match.view(viewer)), seen });
  return { view: applyPatch(before?.view, kept.patch), events: kept.seen };
}
