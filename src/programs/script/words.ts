/** What a game adds to the language. */
export interface Words {
  /** Statements, each with the number of values it takes. */
  actions: Readonly<Record<string, 0 | 1>>;
  /** Written before one value, and binding as tightly as `!`. */
  operators: readonly string[];
  /** Values that stand alone. */
  values: readonly string[];
}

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
  /** Keeps 1,000 enormous statements from holding up the server. */
  calculationsPerRun: 50_000,
  /** What the game's words and actions may cost, in calculations. */
  workPerRun: 1_000_000,
  /** What is kept from one run to the next: variables, and the different objects in them. */
  variables: 1000,
  objects: 500,
  prints: 200,
  notes: 20,
} as const;
