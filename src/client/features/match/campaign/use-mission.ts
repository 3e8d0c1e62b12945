import type { MatchReply } from "../../../../engine/api/types.ts";
import { useLoaded } from "../../../../sdk/board/ui/hooks.ts";
import {
  type Measures,
  missionWithId,
  type NumberedMission,
} from "../../../../sdk/game/missions.ts";
import { type LoadedCampaign, loadCampaign } from "./load-campaign.ts";

export interface MissionProps {
  loaded: LoadedCampaign;
  mission: NumberedMission;
}

export interface PlayedMission extends MissionProps {
  measures: Measures;
}

/** Returns the mission that a match is, with the bonuses that it was started with. It is null while the game's campaign is being fetched. */
export function useMission(match: MatchReply): PlayedMission | null {
  const { game, mission: info, view, level } = match;
  const { value: loaded } = useLoaded(() => loadCampaign(game), [game]);
  const mission = loaded && info && missionWithId(loaded.campaign, info.id);
  if (!mission) return null;
  const measures = loaded.campaign.measure(view, level);
  return { loaded, mission: { ...mission, bonuses: info.bonuses }, measures };
}
