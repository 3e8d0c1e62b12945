import type { CampaignSupport } from "../../../../sdk/board/contract.ts";
import { addText, t, type UncheckedSay, unchecked } from "../../../../sdk/board/text/catalogue.ts";
import type { NumberedMission } from "../../../../sdk/game/missions.ts";
import { loadGame } from "../../../base/api/site.ts";
import { listingOf } from "../../../base/games/listings.ts";
import { campaignMessages } from "../../../base/text/en/campaign.ts";

addText(campaignMessages);

export interface LoadedCampaign extends CampaignSupport {
  game: string;
  say: UncheckedSay;
}

export async function loadCampaign(game: string): Promise<LoadedCampaign> {
  const [{ say }, support] = await Promise.all([loadGame(game), listingOf(game).campaign?.()]);
  if (!support) throw new Error(`The listing of ${game} has no campaign.`);
  return { ...support.default, game, say: unchecked(say) };
}

export function titleOf({ say }: LoadedCampaign, { number, topic }: NumberedMission): string {
  return t("campaign.level", { level: number, title: say(`campaign.${topic}`) });
}
