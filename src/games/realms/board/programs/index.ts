import contenderJs from "text:../../../../../examples/realms/contender.js";
import contenderPy from "text:../../../../../examples/realms/contender.py";
import starterJs from "text:../../../../../examples/realms/starter.js";
import starterPy from "text:../../../../../examples/realms/starter.py";
import type { ProgramSupport } from "../../../../sdk/board/programs/contract.ts";
import type { RealmsTypes } from "../../rules/types.ts";

export default {
  fileStem: "realms",
  examples: {
    python: { starter: starterPy, contender: contenderPy },
    javascript: { starter: starterJs, contender: contenderJs },
  },
  trial: { options: { edition: "peoples", size: 14, rounds: 20 }, bots: 1 },
} satisfies ProgramSupport<RealmsTypes>;
