import dragon from "art-url:emoji/dragon-face";
import fox from "art-url:emoji/fox";
import frog from "art-url:emoji/frog";
import type { Listing } from "../../../sdk/board/contract.ts";
import type { BeastsTypes } from "../rules/types.ts";

export default {
  pictures: [frog, dragon, fox],
  hue: 280,
  board: () => import("./index.ts"),
  programs: () => import("./programs/index.ts"),
} satisfies Listing<BeastsTypes>;
