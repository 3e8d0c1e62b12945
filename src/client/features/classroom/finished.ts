import type { MatchKey } from "../../../engine/api/types.ts";
import { summariesOf } from "../../base/api/matches.ts";
import { sleep } from "../../base/connection/sleep.ts";

const ASK_EVERY = 700;
const MOST_TRIES = 40;

/**
 * Waits until a match is over. A contest's match is created when it is first watched, and takes a moment
 * to run to its end.
 */
export async function untilFinished(match: MatchKey): Promise<void> {
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    const [summary] = await summariesOf([{ id: match.id, token: match.token }]);
    if (!summary || "error" in summary || summary.status === "over") return;
    await sleep(ASK_EVERY);
  }
}
