import type { CampaignSupport } from "../../../../sdk/board/contract.ts";
import { Portrait } from "../../../../sdk/board/sprites/Portrait.tsx";
import type { Instance } from "../../../../sdk/board/sprites/sprite-cache.ts";
import { campaign } from "../../rules/campaign/missions.ts";
import { PEOPLES } from "../../rules/kinds.ts";
import type { RealmsTypes } from "../../rules/types.ts";
import {
  buildingInstance,
  castleInstance,
  NO_PEOPLES,
  resourceInstance,
  unitInstance,
} from "../art.ts";
import { Backdrop } from "./Backdrop.tsx";

const PICTURES: Record<string, Instance> = {
  steps: unitInstance(NO_PEOPLES, { kind: "wolf", owner: null }),
  growth: resourceInstance("fruit"),
  towers: unitInstance(NO_PEOPLES, { kind: "archer", owner: 0 }),
  ogres: unitInstance(NO_PEOPLES, { kind: "ogre", owner: null }),
  rival: castleInstance(NO_PEOPLES, { owner: 1, level: 2 }),
  riders: unitInstance(NO_PEOPLES, { kind: "cavalry", owner: 0 }),
  hard: unitInstance(NO_PEOPLES, { kind: "guard", owner: 1 }),
  sea: buildingInstance({ kind: "port", owner: 0 }),
  fronts: castleInstance(NO_PEOPLES, { owner: 2, level: 3 }),
  siege: unitInstance(NO_PEOPLES, { kind: "wyvern", owner: null }),
  ...Object.fromEntries(
    PEOPLES.map((people) => [
      `people.${people}`,
      castleInstance({ peoples: [people] }, { owner: 0, level: 2 }),
    ]),
  ),
};

const support: CampaignSupport<RealmsTypes> = {
  campaign,
  Picture: ({ topic, size }) => (
    <Portrait
      instance={PICTURES[topic] ?? castleInstance(NO_PEOPLES, { owner: 1, level: 4 })}
      size={size}
    />
  ),
  Backdrop,
};
export default support;
