import bomb from "art-url:emoji/bomb";
import apple from "art-url:emoji/red-apple";
import worm from "art-url:emoji/worm";
import type { Listing } from "../../../sdk/board/contract.ts";
import type { WormsTypes } from "../rules/types.ts";

export default {
  pictures: [apple, worm, bomb],
  hue: 200,
  board: () => import("./index.ts"),
  optionFields: {
    rounds: () => import("./options/RoundsField.tsx"),
    image: () => import("./options/ImageField.tsx"),
    scene: () => import("./options/SceneField.tsx"),
  },
  programs: () => import("./programs/index.ts"),
} satisfies Listing<WormsTypes>;
