import axe from "art-url:emoji/axe";
import tree from "art-url:emoji/evergreen-tree";
import house from "art-url:emoji/house-with-garden";
import type { Listing } from "../../../sdk/board/contract.ts";
import type { VillageTypes } from "../rules/types.ts";

export default {
  pictures: [tree, house, axe],
  hue: 40,
  board: () => import("./index.ts"),
  optionFields: { economy: () => import("./editor/EconomyField.tsx") },
} satisfies Listing<VillageTypes>;
