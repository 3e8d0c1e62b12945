import dragon from "art-url:emoji/dragon-face";
import fox from "art-url:emoji/fox";
import frog from "art-url:emoji/frog";
import type { Listing } from "../../../sdk/board/contract.ts";

export const beasts: Listing = {
  pictures: [frog, dragon, fox],
  hue: 280,
  board: () => import("./index.ts"),
  programField: () => import("./programs/ProgramField.tsx"),
  pages: { workshop: () => import("./programs/Workshop.tsx") },
};
