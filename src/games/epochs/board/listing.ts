import type { Listing } from "../../../sdk/board/contract.ts";
import type { EpochsTypes } from "../rules/types.ts";

export default {
  board: () => import("./index.ts"),
  campaign: () => import("./campaign.tsx"),
  programs: () => import("./programs/index.ts"),
} satisfies Listing<EpochsTypes>;
