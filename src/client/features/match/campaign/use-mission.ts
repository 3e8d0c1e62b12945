import type { MatchReply } from "../../../../engine/api/types.ts";
import { useLoaded } from "../../../../sdk/board/ui/hooks.ts";
import { missionWithId, type NumberedMission } from "../../../../sdk/game/missions.ts";
import { type LoadedCampaign, loadCampaign } from "./load-campaign.ts";

export interface MissionProps {
  loaded: LoadedCampaign;
  mission: NumberedMission;
}

/** Returns the mission that a match is, or null while the game's campaign is being fetched. */
export function useMission({ game, mission: info }: MatchReply): MissionProps | null {
  const { value: loaded } = useLoaded(() => loadCampaign(game), [game]);
  const mission = loaded && info && missionWithId(loaded.campaign, info.id);
  return mission ? { loaded, mission } : null;
}
