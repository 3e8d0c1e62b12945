import type { PuzzleSet } from "../../../sdk/game/puzzles.ts";
import { messages as gameMessages } from "../text/en.ts";
import { puzzles } from "./list.ts";
import { messages } from "./text/en.ts";
import type { WormPuzzleTypes } from "./world.ts";

export const puzzleSet: PuzzleSet<WormPuzzleTypes> = {
  game: "worms",
  messages,
  gameMessages,
  puzzles,
  asText: ({ map }) => map,
};
