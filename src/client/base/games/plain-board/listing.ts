import pawn from "art-url:emoji/chess-pawn";
import die from "art-url:emoji/game-die";
import joker from "art-url:emoji/joker";
import type { Listing } from "../../../../sdk/board/contract.ts";

export const plain: Listing = {
  pictures: [joker, die, pawn],
  hue: 265,
  board: () => import("./index.tsx"),
};
