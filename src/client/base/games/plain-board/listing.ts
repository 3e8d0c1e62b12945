import type { Listing } from "../../../../sdk/board/contract.ts";

export const plain: Listing = {
  board: () => import("./index.tsx"),
};
