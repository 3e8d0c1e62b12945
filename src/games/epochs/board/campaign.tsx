import type { CampaignSupport } from "../../../sdk/board/contract.ts";
import { Portrait } from "../../../sdk/board/sprites/Portrait.tsx";
import { campaign } from "../rules/campaign.ts";
import type { Arm } from "../rules/figures.ts";
import type { EpochsTypes } from "../rules/types.ts";
import { armInstance } from "./art.ts";

const PICTURES: Record<string, Arm> = {
  stones: "rock",
  pikes: "pike",
  cannons: "cannon",
  wings: "biplane",
  nukes: "nuke",
};

const support: CampaignSupport<EpochsTypes> = {
  campaign,
  Picture: ({ topic, size }) => (
    <Portrait instance={armInstance(PICTURES[topic] ?? "saucer", 0)} size={size} />
  ),
};
export default support;
