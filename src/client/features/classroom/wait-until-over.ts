import type { MatchKey } from "../../../engine/api/types.ts";
import { summariesOf } from "../../base/api/summaries.ts";
import { sleep } from "../../base/connection/sleep.ts";

const POLL_INTERVAL = 700;
const MAX_POLLS = 40;

/**
 * Waits until a match is over. A contest's match is created when it is first watched, and takes a moment
 * to run to its end.
 */
export async function waitUntilOver(match: MatchKey): Promise<void> {
  for (let tries = 0; tries < MAX_POLLS; tries++) {
    const [summary] = await summariesOf([{ id: match.id, token: match.token }]);
    if (!summary || "error" in summary || summary.status === "over") return;
    await sleep(POLL_INTERVAL);
  }
}
