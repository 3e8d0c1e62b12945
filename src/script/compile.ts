// Flattens a tree into steps, so that a place in a running program is one number.
import type { Expression, Simple, Statement, Tree } from "./tree.ts";

/** As a step's number: the end of the running procedure, or else of the program. */
export const END = -1;

export type Step = { line: number; next: number } & (
  | Simple
  | { kind: "test"; word: "if" | "while"; test: Expression; otherwise: number }
  | { kind: "break"; stray: boolean }
);

/**
 * A step's number is its statement's rank in the source, blocks not counted. Stored matches hold
 * these numbers, so that rule must never change.
 */
export interface Program {
  steps: Step[];
  start: number;
  procedures: Map<string, number>;
}

function sizeOf(statement: Statement | null): number {
  if (!statement) return 0;
  if (statement.kind === "block") return statement.body.reduce((sum, one) => sum + sizeOf(one), 0);
  if (statement.kind === "if") return 1 + sizeOf(statement.yes) + sizeOf(statement.no);
  return 1 + (statement.kind === "while" ? sizeOf(statement.body) : 0);
}

export function compile({ procedures, body }: Tree): Program {
  const steps: Step[] = [];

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
    const { line } = node;
    if (node.kind === "if") {
      const yes = lay(node.yes, first + 1, next, exit);
      const otherwise = lay(node.no, first + 1 + sizeOf(node.yes), next, exit);
      steps[first] = { kind: "test", word: "if", line, test: node.test, next: yes, otherwise };
    } else if (node.kind === "while") {
      const inside = lay(node.body, first + 1, first, next);
      const { test } = node;
      steps[first] = { kind: "test", word: "while", line, test, next: inside, otherwise: next };
    } else if (node.kind === "break") {
      steps[first] = { kind: "break", line, next: exit ?? END, stray: exit === null };
    } else steps[first] = { ...node, next };
    return first;
  }

  const entries = new Map<string, number>();
  for (const { name, body: inside } of procedures)
    entries.set(name, lay(inside, steps.length, END, END));
  const start = lay({ kind: "block", body }, steps.length, END, null);
  return { steps, start, procedures: entries };
}
