import remoteJs from "text:./remote-words.js.txt";
import remotePy from "text:./remote-words.py";
import contenderJs from "text:../../../../../examples/worms/contender.js";
import contenderPy from "text:../../../../../examples/worms/contender.py";
import gunner from "text:../../../../../examples/worms/gunner.txt";
import hunter from "text:../../../../../examples/worms/hunter.txt";
import starterJs from "text:../../../../../examples/worms/starter.js";
import starterPy from "text:../../../../../examples/worms/starter.py";
import veteran from "text:../../../../../examples/worms/veteran.txt";
import type { ProgramSupport } from "../../../../sdk/board/programs/contract.ts";
import { words } from "../../rules/programs/words.ts";
import type { WormsTypes } from "../../rules/types.ts";
import { blocks } from "./blocks.ts";

export default {
  fileStem: "worms",
  words,
  blocks,
  examples: {
    python: { starter: starterPy, contender: contenderPy },
    javascript: { starter: starterJs, contender: contenderJs },
    script: { gunner, hunter, veteran },
  },
  trial: { options: { worms: 2 }, bots: 1, anotherLabel: "trial.another" },
  remoteWords: { python: remotePy, javascript: remoteJs },
  lobbyNote: "program.lobby",
} satisfies ProgramSupport<WormsTypes>;
