import { hashToken } from "../../engine/match/seats/access.ts";
import { problem } from "../../engine/problems.ts";
import type { Call } from "./route.ts";

/** Only Cloudflare vouches for this header. A laptop's callers count as one address, as a school's do. */
export function addressOf({ env, context }: Call<unknown, unknown>): string {
  return env.LOCAL_FILES ? "local" : (context.req.header("CF-Connecting-IP") ?? "");
}

/** Refuses an address that has created too much. Each `kind` of caller there is counted by itself. */
export async function limitCreations(call: Call<unknown, unknown>, kind: string): Promise<void> {
  if (!(await call.env.CREATIONS.limit({ key: `${addressOf(call)} ${kind}` })).success)
    throw problem("too_many_creations");
}

/** Refuses a caller who may not create matches, classes and profiles here. */
export async function admitCreator(call: Call<unknown, unknown>): Promise<void> {
  const { HOST_KEY } = call.env;
  const given = call.context.req.header("X-Host-Key") ?? "";
  // Pupils' pages ask without a key, and must not use up the count of the teacher beside them.
  await limitCreations(call, HOST_KEY && given === "" ? "keyless" : "creator");
  if (HOST_KEY && hashToken(given) !== hashToken(encodeURIComponent(HOST_KEY)))
    throw problem("host_key_required");
}
