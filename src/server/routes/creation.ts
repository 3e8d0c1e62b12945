import { hashToken } from "../../engine/match/access.ts";
import { problem } from "../../engine/problems.ts";
import type { Call } from "./route.ts";

export function addressOf({ context }: Call<unknown, unknown>): string {
  return context.req.header("CF-Connecting-IP") ?? "";
}

/** Refuses an address that has created too much. */
export async function limitCreations(call: Call<unknown, unknown>): Promise<void> {
  if (!(await call.env.CREATIONS.limit({ key: addressOf(call) })).success)
    throw problem("too_many_creations");
}

/** Refuses a caller who may not create matches and classes here. */
export async function admitCreator(call: Call<unknown, unknown>): Promise<void> {
  const { env, context } = call;
  await limitCreations(call);
  const given = context.req.header("X-Host-Key") ?? "";
  if (env.HOST_KEY && hashToken(given) !== hashToken(encodeURIComponent(env.HOST_KEY))) {
    throw problem("host_key_required");
  }
}
