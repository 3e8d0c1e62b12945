import remoteJs from "text:./remote-words.js.txt";
import remotePy from "text:./remote-words.py";
import bewege from "text:../../../../../examples/beasts/bewege.js";
import foragerJs from "text:../../../../../examples/beasts/forager.js";
import foragerPy from "text:../../../../../examples/beasts/forager.py";
import grazer from "text:../../../../../examples/beasts/grazer.txt";
import starterJs from "text:../../../../../examples/beasts/starter.js";
import starterPy from "text:../../../../../examples/beasts/starter.py";
import walker from "text:../../../../../examples/beasts/walker.txt";
import type { HelpEntry, ProgramSupport } from "../../../../sdk/board/programs/contract.ts";
import { words } from "../../rules/programs/words.ts";
import type { BeastsTypes } from "../../rules/types.ts";
import type { Say } from "../types.ts";
import { blocks } from "./blocks.ts";
import { WorkshopActions } from "./WorkshopActions.tsx";

function javascriptHelp(say: Say): HelpEntry[] {
  return [
    {
      word: "bewege(text)",
      meaning: say("javascript.word.bewege"),
      insert: "function bewege(text) {}",
    },
    { word: 'text.split(";")', meaning: say("javascript.word.split") },
    { word: "view[7]", meaning: say("javascript.word.view") },
    { word: "return 13;", meaning: say("javascript.word.return") },
  ];
}

export default {
  fileStem: "beast",
  words,
  blocks,
  examples: {
    python: { starter: starterPy, contender: foragerPy },
    javascript: { starter: starterJs, contender: foragerJs, bewege },
    script: { walker, grazer },
  },
  trial: { options: { ticksPerRound: 1 }, bots: 3, matches: 20, omniscient: true },
  remoteWords: { python: remotePy, javascript: remoteJs },
  javascriptHelp,
  WorkshopActions,
} satisfies ProgramSupport<BeastsTypes>;
