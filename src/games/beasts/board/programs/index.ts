import grazer from "../../../../../examples/beasts/grazer.txt";
import starter from "../../../../../examples/beasts/starter.js.txt";
import walker from "../../../../../examples/beasts/walker.txt";
import type { HelpEntry, ProgramSupport } from "../../../../sdk/board/programs/contract.ts";
import { words } from "../../rules/programs/words.ts";
import type { BeastsTypes } from "../../rules/types.ts";
import type { Say } from "../types.ts";
import { WorkshopActions } from "./WorkshopActions.tsx";

function help(say: Say): HelpEntry[] {
  return [
    {
      word: "bewege(text)",
      meaning: say("javascript.word.bewege"),
      insert: "function bewege(text) {}",
    },
    { word: 'text.split(";")', meaning: say("javascript.word.split") },
    { word: "view[7]", meaning: say("javascript.word.view") },
    { word: "return 13;", meaning: say("javascript.word.return") },
    { word: "console.log()", meaning: say("javascript.word.log") },
  ];
}

export default {
  script: { fileName: "beast.txt", words, examples: { walker, grazer } },
  javascript: { fileName: "beast.js", examples: { starter }, help },
  trial: () => import("./trial.ts"),
  WorkshopActions,
} satisfies ProgramSupport<BeastsTypes>;
