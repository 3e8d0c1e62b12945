import gunner from "../../../../../examples/worms/gunner.txt";
import hunter from "../../../../../examples/worms/hunter.txt";
import veteran from "../../../../../examples/worms/veteran.txt";
import type { ProgramSupport } from "../../../../sdk/board/programs/contract.ts";
import { words } from "../../rules/programs/words.ts";
import type { WormsTypes } from "../../rules/types.ts";

export default {
  script: { fileName: "worms.txt", words, examples: { gunner, hunter, veteran } },
  trial: () => import("./trial.ts"),
  lobbyNote: "program.lobby",
} satisfies ProgramSupport<WormsTypes>;
