import type { Listing } from "../../../sdk/board/contract.ts";
import type { RealmsTypes } from "../rules/types.ts";

export default {
  board: () => import("./index.ts"),
  pages: { campaign: () => import("./campaign/CampaignPage.tsx") },
} satisfies Listing<RealmsTypes>;
