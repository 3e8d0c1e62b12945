// Flattens an expression into instructions. They all have the same fields, which keeps evaluation fast.

import type { Value } from "../../sdk/game/values.ts";
import type { BinaryOperator, Expression } from "./tree.ts";

/**
 * Each instruction works on the current value. `push` saves that value as the left side of a later
 * operator. `&&` and `||` skip their right side if the left side decides the result.
 */
export type Opcode =
  BinaryOperator | "constant" | "variable" | "self" | "ask" | "push" | "boolean" | "!" | "unary";

export interface Instruction {
  opcode: Opcode;
  /** The operator, game's word or variable's name, as the script has it. */
  word: string;
  constant: Value;
  /** A variable's slot, or how many instructions `&&` or `||` skips. */
  operand: number;
}

export type Formula = Instruction[];

/** V8 interns the names of properties, and compares interned strings faster than slices of the source. */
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
    opcode: Opcode,
    word = "",
    operand = 0,
    constant: Value = null,
  ): Instruction {
    const key = `${opcode} ${word} ${operand} ${constant}`;
    const made = shared.get(key) ?? {
      opcode: interned(opcode),
      word: interned(word),
      constant,
      operand,
    };
    shared.set(key, made);
    return made;
  }

  function add(...parts: Parameters<typeof instruction>): number {
    return formula.push(instruction(...parts)) - 1;
  }

  function link(operator: BinaryOperator, right: Expression): void {
    const mayDecide = operator === "&&" || operator === "||";
    const opening = add("push");
    emit(right);
    if (mayDecide) formula[opening] = instruction(operator, operator, formula.length - opening);
    add(mayDecide ? "boolean" : operator, operator);
  }

  function emit(node: Expression | null): void {
    if (!node) add("constant");
    else if (node.kind === "constant") add("constant", "", 0, node.value);
    else if (node.kind === "self") add("self");
    else if (node.kind === "variable") add("variable", node.name, slotOf(node.name));
    else if (node.kind === "chain") {
      emit(node.first);
      for (const [operator, right] of node.rest) link(operator, right);
    } else {
      emit(node.operand);
      if (node.kind === "ask") add("ask", node.word);
      else add(node.operator === "!" ? "!" : "unary", node.operator);
    }
  }

  emit(expression);
  // An array that has grown keeps spare room, and its copy does not.
  return formula.slice();
}
