import type { Listing } from "../../../sdk/board/contract.ts";
import type { VillageTypes } from "../rules/types.ts";

export default {
  board: () => import("./index.ts"),
  optionFields: { economy: () => import("./editor/EconomyField.tsx") },
  campaign: () => import("./campaign.tsx"),
  programs: () => import("./programs/index.ts"),
} satisfies Listing<VillageTypes>;
