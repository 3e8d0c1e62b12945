import crown from "art-url:emoji/crown";
import joker from "art-url:emoji/joker";
import star from "art-url:emoji/star";
import type { Listing } from "../../../sdk/board/contract.ts";
import type { Tricks } from "../rules/types.ts";

export default {
  pictures: [star, joker, crown],
  hue: 150,
  board: () => import("./index.tsx"),
} satisfies Listing<Tricks>;
