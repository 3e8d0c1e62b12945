import type { MatchReply } from "../../../engine/api/types.ts";
import type { Target } from "../../base/connection/connection.ts";
import { replayFrames } from "../../base/connection/replay-frames.ts";
import type { Frame } from "../../base/connection/updates.ts";

const MAX_FRAMES = 400;

/**
 * Returns the frames that a seat missed since version `after` and since its last command, ending with
 * `now`. It returns none if there is nothing to play back.
 */
export async function recap(target: Target, after: number, now: MatchReply): Promise<Frame[]> {
  const missed: Frame[] = [];
  for await (const frames of replayFrames(target, now, { sinceTurn: "true", after })) {
    missed.push(...frames.filter(({ match }) => match.version <= now.version));
    if (missed.length > MAX_FRAMES) return [];
  }
  const ownTurn = missed.every(
    ({ match }) => match.awaiting.length === 1 && match.awaiting[0] === now.seat,
  );
  return ownTurn || missed.at(-1)?.match.version !== now.version ? [] : missed;
}
