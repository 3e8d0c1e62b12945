import type { Listing } from "../../../sdk/board/contract.ts";
import type { RealmsTypes } from "../rules/types.ts";
import { BANNER } from "./banner.ts";

export default {
  ...BANNER,
  board: () => import("./index.ts"),
  pages: { campaign: () => import("./campaign/CampaignPage.tsx") },
} satisfies Listing<RealmsTypes>;
