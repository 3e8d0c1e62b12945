import saucer from "art-url:emoji/flying-saucer";
import castle from "art-url:emoji/japanese-castle";
import rock from "art-url:emoji/rock";
import type { Listing } from "../../../sdk/board/contract.ts";
import type { EpochsTypes } from "../rules/types.ts";

export default {
  pictures: [rock, castle, saucer],
  hue: 200,
  board: () => import("./index.ts"),
} satisfies Listing<EpochsTypes>;
