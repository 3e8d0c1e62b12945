import type { CampaignSupport } from "../../../sdk/board/contract.ts";
import { pictureUrl } from "../../../sdk/board/drawing/pictures.ts";
import { campaign } from "../rules/campaign.ts";
import { readEconomy } from "../rules/economy/read.ts";
import { textOf } from "../rules/economy/shipped.ts";
import type { VillageTypes } from "../rules/types.ts";
import { appearanceOf } from "./art.ts";

/** Each topic is shown by a kind of the economy `ages`. */
const KINDS: Record<string, string> = {
  gathering: "farm",
  ages: "town_hall",
  defence: "tower",
  counters: "rider",
  siege: "catapult",
  teams: "barracks",
};

const { economy } = readEconomy(textOf("ages"));

const support: CampaignSupport<VillageTypes> = {
  campaign,
  Picture({ topic, size }) {
    const kind = economy?.kinds.find(({ name }) => name === KINDS[topic]);
    if (!economy || !kind) return <span />;
    return (
      <img
        src={pictureUrl(appearanceOf(economy, kind).art, "#4a5568")}
        width={size}
        height={size}
        alt=""
      />
    );
  },
};
export default support;
