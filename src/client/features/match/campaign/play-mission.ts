// A profile has at most one running match of each mission.
import type { MissionInfo } from "../../../../engine/api/types.ts";
import { startMission } from "../../../base/api/matches.ts";
import { navigate } from "../../../base/navigation.ts";
import { forgetMatch } from "../../../base/storage/forget-match.ts";
import { myMatches, refreshMatches } from "../list/summaries.ts";

export interface RunningMission {
  matchId: string;
  info: MissionInfo;
}

/** Lists the missions that were running when the list of matches was last refreshed, the newest first. */
export function runningMissions(game: string): RunningMission[] {
  return myMatches()
    .sort((a, b) => (b.keys.at ?? 0) - (a.keys.at ?? 0))
    .flatMap(({ id, summary }) =>
      summary?.game === game && summary.mission && !summary.mission.outcome
        ? { matchId: id, info: summary.mission }
        : [],
    );
}

/** Continues the mission if it is running, and otherwise starts it. */
export async function playMission(game: string, id: string): Promise<void> {
  // A mission can be played without the server.
  await refreshMatches(false).catch(() => {});
  const running = runningMissions(game).find(({ info }) => info.id === id);
  if (running) navigate(`/m/${running.matchId}`);
  else await startMission(game, id);
}

/** The earlier match leaves the profile's list, so that it does not await the player for ever. */
export async function restartMission(
  game: string,
  { matchId, info }: RunningMission,
): Promise<void> {
  await startMission(game, info.id);
  forgetMatch(matchId);
}
