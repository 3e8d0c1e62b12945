// Flattens a tree into steps, so that a place in a running program is one number.
import { type Formula, formulaOf, type Instruction, interned } from "./formula.ts";
import type { Statement, Tree } from "./tree.ts";

/** As a step's number: the end of the running procedure, or else of the program. */
export const END = -1;

/** All kinds have one shape, as instructions do. */
export interface Step {
  kind: "test" | "assign" | "print" | "invoke" | "act" | "break" | "stray break";
  line: number;
  /** An `if` or `while`, an action, or the name of a variable or procedure. */
  word: string;
  /** Empty where it takes no value, which then is null. */
  formula: Formula;
  next: number;
  /** Where a test that fails goes on, or the slot that is assigned. */
  other: number;
}

/**
 * A step's number is its statement's rank in the source, blocks not counted. Stored matches hold
 * these numbers, so that rule must never change.
 */
export interface Program {
  steps: Step[];
  start: number;
  procedures: Map<string, number>;
  /** The names of the variables, by slot. */
  variables: string[];
}

type Single = Exclude<Statement, { kind: "block" }>;

function sizeOf(statement: Statement | null): number {
  if (!statement) return 0;
  if (statement.kind === "block") return statement.body.reduce((sum, one) => sum + sizeOf(one), 0);
  if (statement.kind === "if") return 1 + sizeOf(statement.yes) + sizeOf(statement.no);
  return 1 + (statement.kind === "while" ? sizeOf(statement.body) : 0);
}

export function compile({ procedures, body }: Tree): Program {
  const steps: Step[] = [];
  const slots = new Map<string, number>();
  const instructions = new Map<string, Instruction>();

  function slotOf(name: string): number {
    if (!slots.has(name)) slots.set(interned(name), slots.size);
    return slots.get(name) as number;
  }

  function stepOf(node: Single, kind: Step["kind"], next: number, other = END): Step {
    const word = "name" in node ? node.name : "word" in node ? node.word : node.kind;
    const value = "test" in node ? node.test : "value" in node ? node.value : null;
    const formula = value ? formulaOf(value, slotOf, instructions) : [];
    return { kind: interned(kind), line: node.line, word: interned(word), formula, next, other };
  }

  /** Lays a statement out from `first` on, and returns where it is entered. `exit` is for `break`. */
  function lay(node: Statement | null, first: number, next: number, exit: number | null): number {
    if (!node) return next;
    if (node.kind === "block") {
      let place = first + sizeOf(node);
      return node.body.reduceRight((after, inner) => {
        place -= sizeOf(inner);
        return lay(inner, place, after, exit);
      }, next);
    }
    if (node.kind === "if") {
      const yes = lay(node.yes, first + 1, next, exit);
      const otherwise = lay(node.no, first + 1 + sizeOf(node.yes), next, exit);
      steps[first] = stepOf(node, "test", yes, otherwise);
    } else if (node.kind === "while") {
      const inside = lay(node.body, first + 1, first, next);
      steps[first] = stepOf(node, "test", inside, next);
    } else if (node.kind === "break") {
      steps[first] = stepOf(node, exit === null ? "stray break" : "break", exit ?? END);
    } else if (node.kind === "assign") {
      steps[first] = stepOf(node, "assign", next, slotOf(node.name));
    } else steps[first] = stepOf(node, node.kind, next);
    return first;
  }

  const entries = new Map<string, number>();
  for (const { name, body: inside } of procedures)
    entries.set(interned(name), lay(inside, steps.length, END, END));
  const start = lay({ kind: "block", body }, steps.length, END, null);
  return { steps, start, procedures: entries, variables: [...slots.keys()] };
}
