import castle from "art-url:emoji/castle";
import dragon from "art-url:emoji/dragon";
import hut from "art-url:emoji/hut";
import type { Listing } from "../../../sdk/board/contract.ts";

export const realms: Listing = {
  pictures: [hut, castle, dragon],
  hue: 105,
  board: () => import("./index.ts"),
  pages: { campaign: () => import("./campaign/CampaignPage.tsx") },
};
