import type { Listing } from "../../../sdk/board/contract.ts";
import type { WormsTypes } from "../rules/types.ts";

export default {
  board: () => import("./index.ts"),
  optionFields: {
    rounds: () => import("./options/RoundsField.tsx"),
    image: () => import("./options/ImageField.tsx"),
    scene: () => import("./options/SceneField.tsx"),
  },
  programs: () => import("./programs/index.ts"),
} satisfies Listing<WormsTypes>;
