import type { Listing } from "../../../sdk/board/contract.ts";
import type { RealmsTypes } from "../rules/types.ts";

export default {
  board: () => import("./index.ts"),
  campaign: () => import("./campaign/index.tsx"),
} satisfies Listing<RealmsTypes>;
