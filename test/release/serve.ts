import { expect } from "vitest";
import { siteOn } from "../support/bundle.ts";
import { startSite } from "../support/site.ts";
import { readSet } from "./sets.ts";

/** Serves a set's data folder with today's code, on a clock that is `later` ms past the recording. */
export async function serveSet(name, later) {
  const { files, answers } = readSet(name);
  const BEHIND = String(Date.now() - answers.time - later);
  const options = await siteOn("test/release/worker.ts", `dist/release-${name}.js`, { BEHIND });
  return startSite({ ...options, files });
}

/** What a stored reply must match today. A migration raises its version, so that clients fetch it again. */
export function migrated(reply) {
  if (reply.version === undefined) return reply;
  return { ...reply, version: expect.toSatisfy((version) => version >= reply.version) };
}
