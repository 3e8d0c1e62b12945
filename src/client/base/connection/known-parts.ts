// A match's options and level can be large, and only a migration changes them. A client that has them says
// so with the query parameter `have`, and the server then sends null in their place.
import type { KnownParts, MatchReply } from "../../../engine/api/types.ts";

/** Returns the value of `have`. A match in the lobby has no level yet. */
export function knownPartsOf(known: MatchReply | null): KnownParts {
  if (!known) return undefined;
  return known.level === null ? "options" : "options,level";
}

/** Fills in the parts that the server left out of `reply`. */
export function withKnownParts(reply: MatchReply, known: MatchReply): MatchReply {
  const level = reply.status === "lobby" ? null : (reply.level ?? known.level);
  return { ...reply, options: reply.options ?? known.options, level };
}
