import type { Words } from "../../sdk/game/programs.ts";

export const KEYWORDS = ["def", "invoke", "break", "print", "if", "else", "while"];
export const CONSTANTS = ["true", "false", "null", "self"];
export const FUNCTIONS = ["sqrt", "sin", "cos"];

export function gameWords({ actions, operators, values }: Words): string[] {
  return [...Object.keys(actions), ...operators, ...values];
}

export const SCRIPT_LIMITS = {
  nesting: 100,
  calls: 200,
  statementsPerRun: 1000,
  /** Without this limit, 1,000 very long statements could hold up the server. */
  calculationsPerRun: 50_000,
  /** What the game's words and actions may cost, in calculations. */
  workPerRun: 1_000_000,
  /** How many variables, and how many different objects in them, are kept from one run to the next. */
  variables: 1000,
  objects: 500,
} as const;
