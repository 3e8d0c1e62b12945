import type { Listing } from "../../../sdk/board/contract.ts";
import { BANNER } from "./banner.ts";

export default {
  ...BANNER,
  board: () => import("./index.ts"),
  pages: { campaign: () => import("./campaign/CampaignPage.tsx") },
} satisfies Listing;
