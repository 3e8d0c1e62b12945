import type { Listing } from "../../../sdk/board/contract.ts";
import type { Tricks } from "../rules/types.ts";

export default {
  board: () => import("./index.tsx"),
} satisfies Listing<Tricks>;
