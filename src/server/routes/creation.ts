// Who may create matches, classes and profiles, and how many.
import { hashToken } from "../../engine/group/tokens.ts";
import { problem } from "../../engine/problems.ts";
import type { Call } from "./handler.ts";
import { addressOf } from "./request.ts";

/** Refuses an address that has created too much. Each `kind` of caller at an address has its own limit. */
export async function limitCreations(call: Call, kind: string): Promise<void> {
  const { success } = await call.env.CREATIONS.limit({ key: `${addressOf(call)} ${kind}` });
  if (!success) throw problem("too_many_creations");
}

/** Refuses a caller who lacks the site's host key, if it has one, or who has created too much. */
export async function requireCreator(call: Call): Promise<void> {
  const { HOST_KEY } = call.env;
  const given = call.context.req.header("X-Host-Key") ?? "";
  // Pupils' pages ask without a key, and must not use up the limit of the teacher on the same network.
  await limitCreations(call, HOST_KEY && given === "" ? "keyless" : "creator");
  if (HOST_KEY && hashToken(given) !== hashToken(encodeURIComponent(HOST_KEY)))
    throw problem("host_key_required");
}
