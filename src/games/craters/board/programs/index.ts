import contenderJs from "text:../../../../../examples/craters/contender.js";
import contenderPy from "text:../../../../../examples/craters/contender.py";
import starterJs from "text:../../../../../examples/craters/starter.js";
import starterPy from "text:../../../../../examples/craters/starter.py";
import type { ProgramSupport } from "../../../../sdk/board/programs/contract.ts";
import type { CratersTypes } from "../../rules/types.ts";

export default {
  fileStem: "craters",
  examples: {
    python: { starter: starterPy, contender: contenderPy },
    javascript: { starter: starterJs, contender: contenderJs },
  },
  trial: { options: {}, bots: 1 },
} satisfies ProgramSupport<CratersTypes>;
