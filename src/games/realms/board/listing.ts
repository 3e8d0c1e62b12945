import type { Listing } from "../../../sdk/board/contract.ts";
import type { RealmsTypes } from "../rules/types.ts";

export default {
  board: () => import("./index.ts"),
  factionField: () => import("./setup/PeopleField.tsx"),
  campaign: () => import("./campaign/index.tsx"),
  programs: () => import("./programs/index.ts"),
} satisfies Listing<RealmsTypes>;
