import {
  type BlockSupport,
  block,
  ifElse,
  word,
  workspaceWith,
} from "../../../../sdk/board/programs/blocks.ts";

const ahead = word("searchobj", 0);
const facesEnemy = {
  ...block("logic_operation", {
    A: word("isworm", ahead),
    B: block("logic_negate", { BOOL: word("sameteam", ahead) }),
  }),
  inline: false,
};
const fireOrTurn = ifElse(facesEnemy, word("fire"), word("turn", 0.05));

export const blocks: BlockSupport = {
  workspace: workspaceWith(block("controls_repeat_ext", { TIMES: 130, DO: fireOrTurn })),
  python: `def act(view):
    for count in range(130):
        if isworm(searchobj(0)) and not sameteam(searchobj(0)):
            fire()
        else:
            turn(0.05)
`,
  numbers: { turn: 0.5, searchobj: 0 },
};
