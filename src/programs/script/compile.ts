// Flattens a syntax tree into a list of operations, so that a position in a script is one number.
import { type Formula, formulaOf, type Instruction, interned } from "./formula.ts";
import type { Statement, Tree } from "./tree.ts";

/** This position is the end of the running procedure, or else of the script. */
export const END = -1;

/** One statement. All kinds have the same fields, which keeps the interpreter's loop fast. */
export interface Operation {
  kind: "test" | "assign" | "print" | "invoke" | "act" | "break" | "stray break";
  line: number;
  /** The keyword or action, or the name of the variable or procedure. */
  word: string;
  /** This is empty if the statement takes no value. An empty formula gives null. */
  formula: Formula;
  next: number;
  /** For a test, the position to go to if it fails. For an assignment, the slot to write. */
  other: number;
}

/**
 * Operations are numbered in the order of their statements in the source, and blocks get no number.
 * Stored matches hold these numbers, so that rule must never change.
 */
export interface CompiledScript {
  operations: Operation[];
  start: number;
  procedures: Map<string, number>;
  /** The names of the variables, by slot. */
  variables: string[];
}

const NO_VALUE: Formula = [];

type Single = Exclude<Statement, { kind: "block" }>;

function sizeOf(statement: Statement | null): number {
  if (!statement) return 0;
  if (statement.kind === "block") return statement.body.reduce((sum, one) => sum + sizeOf(one), 0);
  if (statement.kind === "if") return 1 + sizeOf(statement.yes) + sizeOf(statement.no);
  return 1 + (statement.kind === "while" ? sizeOf(statement.body) : 0);
}

export function compile({ procedures, body }: Tree): CompiledScript {
  const operations: Operation[] = [];
  const slots = new Map<string, number>();
  const instructions = new Map<string, Instruction>();

  function slotOf(name: string): number {
    if (!slots.has(name)) slots.set(interned(name), slots.size);
    return slots.get(name) as number;
  }

  function operationOf(
    node: Single,
    kind: Operation["kind"],
    next: number,
    other = END,
  ): Operation {
    const word = "name" in node ? node.name : "word" in node ? node.word : node.kind;
    const value = "test" in node ? node.test : "value" in node ? node.value : null;
    const formula = value ? formulaOf(value, slotOf, instructions) : NO_VALUE;
    return { kind: interned(kind), line: node.line, word: interned(word), formula, next, other };
  }

  /** Writes a statement from position `first` on, and returns its entry. A `break` goes to `exit`. */
  function emit(node: Statement | null, first: number, next: number, exit: number | null): number {
    if (!node) return next;
    if (node.kind === "block") {
      let position = first + sizeOf(node);
      return node.body.reduceRight((after, inner) => {
        position -= sizeOf(inner);
        return emit(inner, position, after, exit);
      }, next);
    }
    if (node.kind === "if") {
      const yes = emit(node.yes, first + 1, next, exit);
      const otherwise = emit(node.no, first + 1 + sizeOf(node.yes), next, exit);
      operations[first] = operationOf(node, "test", yes, otherwise);
    } else if (node.kind === "while") {
      const inside = emit(node.body, first + 1, first, next);
      operations[first] = operationOf(node, "test", inside, next);
    } else if (node.kind === "break") {
      operations[first] = operationOf(node, exit === null ? "stray break" : "break", exit ?? END);
    } else if (node.kind === "assign") {
      operations[first] = operationOf(node, "assign", next, slotOf(node.name));
    } else operations[first] = operationOf(node, node.kind, next);
    return first;
  }

  const entries = new Map<string, number>();
  for (const { name, body: inside } of procedures)
    entries.set(interned(name), emit(inside, operations.length, END, END));
  const start = emit({ kind: "block", body }, operations.length, END, null);
  return { operations, start, procedures: entries, variables: [...slots.keys()] };
}
