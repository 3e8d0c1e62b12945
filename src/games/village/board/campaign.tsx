import type { CampaignSupport } from "../../../sdk/board/contract.ts";
import { campaign } from "../rules/campaign.ts";
import { readEconomy } from "../rules/economy/read.ts";
import { textOf } from "../rules/economy/shipped.ts";
import { kindsWhere } from "../rules/economy/tree.ts";
import type { VillageTypes } from "../rules/types.ts";
import { KindPicture } from "./panels/Picture.tsx";

/** Each topic is shown by a kind of the economy `ages`. */
const KINDS: Record<string, string> = {
  gathering: "farm",
  ages: "castle_age",
  defence: "tower",
  counters: "rider",
  siege: "catapult",
  teams: "barracks",
};

const { economy } = readEconomy(textOf("ages"));
if (!economy) throw new Error("The economy has errors");

const support: CampaignSupport<VillageTypes> = {
  campaign,
  Picture({ topic, size }) {
    const kind = kindsWhere(economy, ({ name }) => name === KINDS[topic])[0] ?? 0;
    return <KindPicture economy={economy} kind={kind} size={size} age={1} />;
  },
};
export default support;
