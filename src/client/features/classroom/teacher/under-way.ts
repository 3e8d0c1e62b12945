import type { ClassReply } from "../../../../engine/api/types.ts";

/** A round is under way until it has been ended or all of its matches have finished. */
export function isUnderWay(round: ClassReply["round"]): boolean {
  return round !== null && round.status !== "over" && round.finished < round.matches;
}
