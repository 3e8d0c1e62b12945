import type { MatchReply, Update } from "../../../engine/api/types.ts";
import { applyPatch } from "../../../sdk/game/patch.ts";

/** What a connection follows: a match, or a class. */
export interface Versioned {
  version: number;
  status?: string;
}

export interface Frame<Reply = MatchReply> {
  match: Reply;
  events: unknown[];
}

/** The frame that an update makes of `known`; "old" for a repeat; "gap" if something was missed. */
export function advance<Reply extends Versioned>(
  known: Reply | null,
  update: Update<Reply>,
): Frame<Reply> | "old" | "gap" {
  if (update.type !== "delta") {
    const whole = update.type === "full" ? update.match : update.class;
    return known && whole.version <= known.version ? "old" : { match: whole, events: [] };
  }
  if (known && update.version <= known.version) return "old";
  if (!known || update.version > known.version + 1) return "gap";
  return { match: applyPatch(known, update.patch), events: update.events };
}
