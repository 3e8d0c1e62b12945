// Calls from a class to its Match objects.
import { matchKey } from "../../engine/classroom/secrets.ts";
import type { MatchRef } from "../../engine/classroom/state.ts";
import { Problem } from "../../engine/problems.ts";
import type { MatchObject } from "../match/object.ts";
import { type JsonReply, unwrap } from "../platform/replies.ts";
import { callObject } from "../platform/stubs.ts";
import type { ClassStore } from "./store.ts";

/** A call to a match that fails with one of these errors is not retried. */
const NOTHING_TO_DO = ["match_over", "unknown_match"];

/** Returns null if the match has expired, or is over and so cannot do what was asked. */
export type CallMatch = <T>(
  ref: MatchRef,
  call: (match: DurableObjectStub<MatchObject>) => Promise<JsonReply<T>>,
) => Promise<T | null>;

export function matchCaller(env: Env, store: ClassStore): CallMatch {
  return async (ref, call) => {
    const { id } = matchKey(store.roster, ref, "host");
    try {
      return unwrap(await callObject(env, env.MATCH, id, "idempotent", call));
    } catch (error) {
      if (error instanceof Problem && NOTHING_TO_DO.includes(error.code)) return null;
      throw error;
    }
  };
}

/** Does `work` for all of the matches at the same time. */
export async function forEachMatch<Match, T>(
  matches: Match[],
  work: (match: Match) => Promise<T>,
): Promise<{ done: T[]; failed: Match[] }> {
  const outcomes = await Promise.allSettled(matches.map(work));
  return {
    done: outcomes.flatMap((outcome) => (outcome.status === "fulfilled" ? [outcome.value] : [])),
    failed: matches.filter((_, index) => outcomes[index]?.status === "rejected"),
  };
}
