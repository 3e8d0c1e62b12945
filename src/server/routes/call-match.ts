import type { MatchAction } from "../../engine/match/actions.ts";
import { problem } from "../../engine/problems.ts";
import type { MatchObject } from "../match/object.ts";
import type { JsonReply } from "../platform/replies.ts";
import { isSecret } from "../platform/secrets.ts";
import { callObject, mayExist, type Retry } from "../platform/stubs.ts";
import type { Call } from "./handler.ts";

/** Calls the match that the path names. */
export async function callMatch<T>(
  { env, params: { id } }: Pick<Call<"id">, "env" | "params">,
  retry: Retry,
  call: (match: DurableObjectStub<MatchObject>) => Promise<T>,
): Promise<T> {
  if (!isSecret(id) || !(await mayExist(env, env.MATCH, id))) throw problem("unknown_match");
  return callObject(env, env.MATCH, id, retry, call);
}

export function callAction(
  call: Call<"id">,
  action: MatchAction,
): Promise<JsonReply<{ version: number }>> {
  return callMatch(call, "once", (match) => match.act(call.tokenHash, action));
}
