// Flattens an expression into instructions. They all have one shape, which keeps their loop fast.
import type { BinaryOperator, Expression } from "./tree.ts";
import type { Value } from "./values.ts";

/**
 * Each works on the value in hand. `keep` sets it aside as a later operator's left side, and `&&`
 * and `||` skip their right side when it decides.
 */
export type Operation =
  BinaryOperator | "constant" | "variable" | "self" | "ask" | "keep" | "boolean" | "!" | "unary";

export interface Instruction {
  operation: Operation;
  /** As the program wrote it: an operator, a game's word or a variable's name. */
  word: string;
  constant: Value;
  /** A variable's slot, or the last instruction that `&&` or `||` skips. */
  place: number;
}

export type Formula = Instruction[];

/** A property's name is an interned string, which compares in one step. A slice of source is not. */
export function interned<T extends string>(word: T): T {
  return Object.keys({ [word]: true })[0] as T;
}

/** `shared` holds a program's instructions, so that each is in memory once however often it occurs. */
export function formulaOf(
  expression: Expression,
  slotOf: (name: string) => number,
  shared: Map<string, Instruction>,
): Formula {
  const formula: Formula = [];

  function instruction(
    operation: Operation,
    word = "",
    place = 0,
    constant: Value = null,
  ): Instruction {
    const key = `${operation} ${word} ${place} ${constant}`;
    const made = shared.get(key) ?? {
      operation: interned(operation),
      word: interned(word),
      constant,
      place,
    };
    shared.set(key, made);
    return made;
  }

  function add(...parts: Parameters<typeof instruction>): number {
    return formula.push(instruction(...parts)) - 1;
  }

  function link(operator: BinaryOperator, right: Expression): void {
    const mayDecide = operator === "&&" || operator === "||";
    const opening = add("keep");
    lay(right);
    if (mayDecide) formula[opening] = instruction(operator, operator, formula.length);
    add(mayDecide ? "boolean" : operator, operator);
  }

  function lay(node: Expression | null): void {
    if (!node) add("constant");
    else if (node.kind === "constant") add("constant", "", 0, node.value);
    else if (node.kind === "self") add("self");
    else if (node.kind === "variable") add("variable", node.name, slotOf(node.name));
    else if (node.kind === "chain") {
      lay(node.first);
      for (const [operator, right] of node.rest) link(operator, right);
    } else {
      lay(node.operand);
      if (node.kind === "ask") add("ask", node.word);
      else add(node.operator === "!" ? "!" : "unary", node.operator);
    }
  }

  lay(expression);
  return formula;
}
