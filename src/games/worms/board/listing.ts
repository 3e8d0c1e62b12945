import bomb from "art-url:emoji/bomb";
import apple from "art-url:emoji/red-apple";
import worm from "art-url:emoji/worm";
import type { Listing } from "../../../sdk/board/contract.ts";

export const worms: Listing = {
  pictures: [apple, worm, bomb],
  hue: 200,
  board: () => import("./index.ts"),
  optionFields: {
    rounds: () => import("./RoundsField.tsx"),
    image: () => import("./ImageField.tsx"),
    scene: () => import("./SceneField.tsx"),
  },
  programField: () => import("./ProgramField.tsx"),
  pages: { workshop: () => import("./Workshop.tsx") },
};
