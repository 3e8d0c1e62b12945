// Who may create matches, classes and profiles, and how many. The same key and limit guard the site's status.
import { hashToken } from "../../engine/group/tokens.ts";
import { problem } from "../../engine/problems.ts";
import type { Call } from "./handler.ts";
import { addressOf } from "./request.ts";

async function isWithinLimit(call: Call, kind: string): Promise<boolean> {
  return (await call.env.CREATIONS.limit({ key: `${addressOf(call)} ${kind}` })).success;
}

/** Refuses an address that has created too much. Each `kind` of caller at an address has its own limit. */
export async function limitCreations(call: Call, kind: string): Promise<void> {
  if (!(await isWithinLimit(call, kind))) throw problem("too_many_creations");
}

/** Every route shares one limit on tries of the key. It comes first, so a guess past it learns nothing. */
async function checkHostKey(
  call: Call,
  pastLimit: "too_many_creations" | "too_many_guesses",
): Promise<void> {
  const { HOST_KEY } = call.env;
  const given = call.context.req.header("X-Host-Key") ?? "";
  // Pupils' pages ask without a key, and must not use up the limit of the teacher on the same network.
  if (!(await isWithinLimit(call, HOST_KEY && given === "" ? "keyless" : "creator")))
    throw problem(pastLimit);
  if (HOST_KEY && hashToken(given) !== hashToken(encodeURIComponent(HOST_KEY)))
    throw problem("host_key_required");
}

/** Refuses a caller who lacks the site's host key, if it has one, or who has created too much. */
export function requireCreator(call: Call): Promise<void> {
  return checkHostKey(call, "too_many_creations");
}

/** Unlike `requireCreator`, this refuses everyone on a site that has no host key. */
export async function requireHostKey(call: Call): Promise<void> {
  if (!call.env.HOST_KEY) throw problem("no_host_key");
  await checkHostKey(call, "too_many_guesses");
}
