import type { CampaignSupport } from "../../../../sdk/board/contract.ts";
import { Portrait } from "../../../../sdk/board/sprites/Portrait.tsx";
import type { Instance } from "../../../../sdk/board/sprites/sprite-cache.ts";
import { campaign } from "../../rules/campaign.ts";
import type { RealmsTypes } from "../../rules/types.ts";
import { buildingInstance, castleInstance, resourceInstance, unitInstance } from "../art.ts";
import { Backdrop } from "./Backdrop.tsx";

const PICTURES: Record<string, Instance> = {
  steps: unitInstance({ kind: "wolf", owner: null }),
  growth: resourceInstance("fruit"),
  towers: unitInstance({ kind: "archer", owner: 0 }),
  ogres: unitInstance({ kind: "ogre", owner: null }),
  rival: castleInstance(2, 1),
  riders: unitInstance({ kind: "cavalry", owner: 0 }),
  hard: unitInstance({ kind: "guard", owner: 1 }),
  sea: buildingInstance({ kind: "port", owner: 0 }),
  fronts: castleInstance(3, 2),
  siege: unitInstance({ kind: "wyvern", owner: null }),
};

const support: CampaignSupport<RealmsTypes> = {
  campaign,
  Picture: ({ topic, size }) => (
    <Portrait instance={PICTURES[topic] ?? castleInstance(4, 1)} size={size} />
  ),
  Backdrop,
};
export default support;
