import {
  type BlockSupport,
  ifElse,
  word,
  workspaceWith,
} from "../../../../sdk/board/programs/blocks.ts";
import { SIDE } from "../../rules/figures.ts";
import { TESTS } from "../../rules/programs/words.ts";

const TAKING_CELLS = ["go", ...Object.keys(TESTS)];
/** A double arrow is a sprint, and no move leads to a cell without a sign. */
const ARROWS = ["⇖ ⇑ ⇗", " ↖↑↗ ", "⇐←•→⇒", " ↙↓↘ ", "⇙ ⇓ ⇘"];
/** This character keeps a phone from drawing the arrow before it as an emoji. */
const AS_TEXT = "\ufe0e";

export const blocks: BlockSupport = {
  workspace: workspaceWith(ifElse(word("isfood", 7), word("go", 7), word("go", 13))),
  python: `def act(view):
    if isfood(7):
        go(7)
    else:
        go(13)
`,
  numbers: Object.fromEntries(TAKING_CELLS.map((name) => [name, 13])),
  cells: {
    words: TAKING_CELLS,
    columns: SIDE,
    arrows: [...ARROWS.join("")].map((arrow) => (arrow === " " ? "" : arrow + AS_TEXT)),
    usual: [13, 17, 11, 7],
  },
};
