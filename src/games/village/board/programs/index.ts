import contenderJs from "text:../../../../../examples/village/contender.js";
import contenderPy from "text:../../../../../examples/village/contender.py";
import starterJs from "text:../../../../../examples/village/starter.js";
import starterPy from "text:../../../../../examples/village/starter.py";
import type { ProgramSupport } from "../../../../sdk/board/programs/contract.ts";
import type { VillageTypes } from "../../rules/types.ts";

export default {
  fileStem: "village",
  examples: {
    python: { starter: starterPy, contender: contenderPy },
    javascript: { starter: starterJs, contender: contenderJs },
  },
  trial: { options: { economy: "ages", size: 32 }, bots: 1 },
} satisfies ProgramSupport<VillageTypes>;
