import type { PuzzleSet } from "../../../sdk/game/puzzles.ts";
import { messages as gameMessages } from "../text/en.ts";
import { paintedPuzzle, paintingFault } from "./painting.ts";
import { puzzleOf } from "./puzzle.ts";
import { messages } from "./text/en.ts";
import { conditions } from "./units/conditions.ts";
import { functions } from "./units/functions.ts";
import { loops } from "./units/loops.ts";
import { sequence } from "./units/sequence.ts";
import { strategy } from "./units/strategy.ts";
import { variables } from "./units/variables.ts";
import { asText, type BeastPuzzleTypes } from "./world.ts";

export const puzzleSet: PuzzleSet<BeastPuzzleTypes> = {
  game: "beasts",
  messages,
  gameMessages,
  puzzles: [
    ...sequence.map((draft) => puzzleOf("sequence", draft)),
    ...loops.map((draft) => puzzleOf("loops", draft)),
    ...conditions.map((draft) => puzzleOf("conditions", draft)),
    ...variables.map((draft) => puzzleOf("variables", draft)),
    ...functions.map((draft) => puzzleOf("functions", draft)),
    ...strategy.map((draft) => puzzleOf("strategy", draft)),
  ],
  asText,
  paintings: { fault: paintingFault, puzzle: paintedPuzzle },
};
