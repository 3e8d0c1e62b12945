import type { TrialPlan } from "../../../../sdk/board/programs/contract.ts";
import { rules } from "../../rules/rules.ts";
import type { WormsTypes } from "../../rules/types.ts";
import { outputOf } from "./output.ts";

export default {
  rules,
  options: { landscape: "any", worms: 2, startHp: "quick" },
  bots: 1,
  outputOf,
  anotherLabel: "trial.another",
} satisfies TrialPlan<WormsTypes>;
