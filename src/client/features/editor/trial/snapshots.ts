// Frames for a match that is played in the browser, as "Try it" does.

import type { LocalMatch } from "../../../../engine/local-match.ts";
import type { Viewer } from "../../../../sdk/game/contract.ts";
import { applyPatch, diff } from "../../../../sdk/game/patch.ts";
import { eventsFor } from "../../../../sdk/game/viewers.ts";

/** One moment of a replay. */
export interface Still {
  view: unknown;
  events: unknown[];
}

/** The table as `viewer` sees it after `events`. It shares with `before` whatever did not change. */
export function stillOf(
  table: LocalMatch,
  viewer: Viewer,
  events: unknown[],
  before?: Still,
): Still {
  const seen = eventsFor(table.game, events, viewer, table.state);
  // The table changes in place, so what is kept must be a copy.
  const kept = structuredClone({ patch: diff(before?.view, table.view(viewer)), seen });
  return { view: applyPatch(before?.view, kept.patch), events: kept.seen };
}
