import type { TrialPlan } from "../../../../sdk/board/programs/contract.ts";
import { rules } from "../../rules/rules.ts";
import type { BeastsTypes } from "../../rules/types.ts";
import { outputOf } from "./output.ts";
import { ProgramDriver } from "./program-driver.ts";

export default {
  rules,
  options: { ticksPerRound: 1 },
  bots: 3,
  outputOf,
  series: { matches: 20, driver: (source, say) => new ProgramDriver(source, say) },
} satisfies TrialPlan<BeastsTypes>;
