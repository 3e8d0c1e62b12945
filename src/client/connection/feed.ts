import { applyPatch } from "../../engine/patch.ts";
import type { MatchReply, Update } from "../../engine/protocol.ts";

export interface Frame {
  match: MatchReply;
  events: unknown[];
}

/** The frame that an update makes of `known`; "old" for a repeat; "gap" if something was missed. */
export function advance(known: MatchReply | null, update: Update): Frame | "old" | "gap" {
  if (update.type === "full") {
    return known && update.match.version <= known.version
      ? "old"
      : { match: update.match, events: [] };
  }
  if (known && update.version <= known.version) return "old";
  if (!known || update.version > known.version + 1) return "gap";
  return { match: applyPatch(known, update.patch), events: update.events };
}
