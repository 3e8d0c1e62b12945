import bomb from "art-url:emoji/bomb";
import apple from "art-url:emoji/red-apple";
import worm from "art-url:emoji/worm";
import type { Listing } from "../board.ts";

export const worms: Listing = {
  pictures: [apple, worm, bomb],
  hue: 200,
  board: () => import("../plain/index.tsx"),
  programField: () => import("./ProgramField.tsx"),
  pages: { workshop: () => import("./Workshop.tsx") },
};
