import { LRUCache } from "lru-cache";
import { CLASS_CODE_LENGTH } from "../../engine/classroom/secrets.ts";
import { normaliseCode } from "../../engine/group/codes.ts";
import { problem } from "../../engine/problems.ts";
import type { ClassroomObject } from "../classroom/object.ts";
import { callObject, mayExist, type Retry } from "../platform/stubs.ts";
import type { Call } from "./handler.ts";
import { addressOf } from "./request.ts";

/** The pairs of an address and a class's code that this isolate has lately seen succeed. */
const knownCodes = new LRUCache<string, true>({ max: 10_000 });

/**
 * Calls the class that the path names. Any request that could be a guess at a code counts against its
 * address's rate limit, whether or not the class exists. A valid token is not a guess, and neither is a code
 * that the address has used before, so one pupil's flood does not lock their school out of its lessons.
 */
export async function callClass<T extends { status: number }>(
  call: Call<"code">,
  retry: Retry,
  work: (classroom: DurableObjectStub<ClassroomObject>) => Promise<T>,
): Promise<T> {
  const { env, tokenHash } = call;
  const code = normaliseCode(call.params.code);
  if (code.length !== CLASS_CODE_LENGTH) throw problem("unknown_class");
  const pair = `${addressOf(call)} ${code}`;
  const countGuess = async (): Promise<void> => {
    if (!knownCodes.has(pair) && !(await env.GUESSES.limit({ key: addressOf(call) })).success)
      throw problem("too_many_guesses");
  };
  if (tokenHash === null) await countGuess();
  const reply = (await mayExist(env, env.CLASSROOM, code))
    ? await callObject(env, env.CLASSROOM, code, retry, work)
    : null;
  if (tokenHash !== null && (!reply || reply.status === 401 || reply.status === 404))
    await countGuess();
  if (!reply) throw problem("unknown_class");
  if (reply.status < 400) knownCodes.set(pair, true);
  return reply;
}
