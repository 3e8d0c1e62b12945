import type { Action } from "../../engine/match/actions.ts";
import { problem } from "../../engine/problems.ts";
import type { MatchObject } from "../match/object.ts";
import type { Answer } from "../platform/answers.ts";
import { callObject, mayExist, type Repeatable } from "../platform/stubs.ts";
import type { Call } from "./route.ts";

type AnyCall = Call<unknown, unknown>;

/** Calls the match that the path names. */
export async function callMatch<T>(
  { env, param }: Pick<AnyCall, "env" | "param">,
  repeatable: Repeatable,
  call: (match: DurableObjectStub<MatchObject>) => Promise<T>,
): Promise<T> {
  if (!/^[0-9a-f]{32}$/.test(param("id")) || !(await mayExist(env, env.MATCH, param("id"))))
    throw problem("unknown_match");
  return callObject(env, env.MATCH, param("id"), repeatable, call);
}

export function callAction(call: AnyCall, action: Action): Promise<Answer> {
  return callMatch(call, "once", (match) => match.act(call.tokenHash, action));
}

export function seatParam({ param }: AnyCall): number {
  if (!/^\d{1,3}$/.test(param("seat"))) throw problem("unknown_seat", { seat: param("seat") });
  return Number(param("seat"));
}
