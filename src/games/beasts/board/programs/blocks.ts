import {
  type BlockSupport,
  ifElse,
  word,
  workspaceWith,
} from "../../../../sdk/board/programs/blocks.ts";
import { TESTS } from "../../rules/programs/words.ts";

export const blocks: BlockSupport = {
  workspace: workspaceWith(ifElse(word("isfood", 7), word("go", 7), word("go", 13))),
  python: `def act(view):
    if isfood(7):
        go(7)
    else:
        go(13)
`,
  numbers: Object.fromEntries(["go", ...Object.keys(TESTS)].map((name) => [name, 13])),
};
