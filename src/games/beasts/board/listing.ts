import type { Listing } from "../../../sdk/board/contract.ts";
import type { BeastsTypes } from "../rules/types.ts";

export default {
  board: () => import("./index.ts"),
  programs: () => import("./programs/index.ts"),
} satisfies Listing<BeastsTypes>;
