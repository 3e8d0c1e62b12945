import contenderJs from "text:../../../../../examples/epochs/contender.js";
import contenderPy from "text:../../../../../examples/epochs/contender.py";
import starterJs from "text:../../../../../examples/epochs/starter.js";
import starterPy from "text:../../../../../examples/epochs/starter.py";
import type { ProgramSupport } from "../../../../sdk/board/programs/contract.ts";
import type { EpochsTypes } from "../../rules/types.ts";

export default {
  fileStem: "epochs",
  examples: {
    python: { starter: starterPy, contender: contenderPy },
    javascript: { starter: starterJs, contender: contenderJs },
  },
  trial: { options: { pace: "brisk" }, bots: 1 },
} satisfies ProgramSupport<EpochsTypes>;
