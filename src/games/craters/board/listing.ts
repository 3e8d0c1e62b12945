import type { Listing } from "../../../sdk/board/contract.ts";
import type { CratersTypes } from "../rules/types.ts";

export default {
  board: () => import("./index.ts"),
  optionFields: { image: () => import("./ImageField.tsx") },
  campaign: () => import("./campaign.tsx"),
  programs: () => import("./programs/index.ts"),
} satisfies Listing<CratersTypes>;
