import type { MatchReply, Update } from "../../../engine/api/types.ts";
import { applyPatch } from "../../../sdk/game/patch.ts";

/** A connection needs only these fields of a match's or a class's reply. */
export interface Versioned {
  version: number;
  status?: string;
}

/** A frame is one version of a match, with the events that led to it. */
export interface Frame {
  match: MatchReply;
  events: unknown[];
  /** Only the replay of a finished match has this. */
  step?: number;
}

/** Applies an update to `known`. It returns "old" for a repeat, and "gap" if an earlier update is missing. */
export function applyUpdate<Reply extends Versioned>(
  known: Reply | null,
  update: Update<Reply>,
): { reply: Reply; events: unknown[] } | "old" | "gap" {
  if (update.type !== "delta") {
    const reply = update.type === "full" ? update.match : update.class;
    return known && reply.version <= known.version ? "old" : { reply, events: [] };
  }
  if (known && update.version <= known.version) return "old";
  if (!known || update.version > known.version + 1) return "gap";
  return { reply: applyPatch(known, update.patch), events: update.events };
}
