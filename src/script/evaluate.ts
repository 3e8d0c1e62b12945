import { own } from "../engine/json.ts";
import type { BinaryOperator, Expression, NumberOperator, UnaryOperator } from "./tree.ts";
import { asBoolean, asNumber, equal, RunError, type Value } from "./values.ts";

/** What a program can find out about its game. */
export interface Senses {
  self: Value;
  /** A game's operator or value; a value's operand is null. It may throw a RunError. */
  ask(word: string, operand: Value): Value;
}

export interface Scope {
  senses: Senses;
  variables: Record<string, Value>;
  /** How many were evaluated so far. */
  operands: number;
}

const BINARY: Record<NumberOperator, (a: number, b: number) => number | boolean> = {
  "+": (a, b) => a + b,
  "-": (a, b) => a - b,
  "*": (a, b) => a * b,
  "/": (a, b) => a / b,
  "<": (a, b) => a < b,
  "<=": (a, b) => a <= b,
  ">": (a, b) => a > b,
  ">=": (a, b) => a >= b,
};
const UNARY: Record<Exclude<UnaryOperator, "!">, (a: number) => number> = {
  "+": (a) => a,
  "-": (a) => -a,
  sqrt: Math.sqrt,
  sin: Math.sin,
  cos: Math.cos,
};

/** JSON holds neither infinities nor minus zero. */
function storable(value: Value): Value {
  if (typeof value !== "number") return value;
  if (!Number.isFinite(value)) throw new RunError("not_finite");
  return value + 0;
}

function combine(left: Value, operator: BinaryOperator, right: Expression, scope: Scope): Value {
  if (operator === "&&")
    return asBoolean(operator, left) && asBoolean(operator, evaluate(right, scope));
  if (operator === "||")
    return asBoolean(operator, left) || asBoolean(operator, evaluate(right, scope));
  const value = evaluate(right, scope);
  if (operator === "==" || operator === "!=") return equal(left, value) === (operator === "==");
  return storable(BINARY[operator](asNumber(operator, left), asNumber(operator, value)));
}

export function evaluate(node: Expression, scope: Scope): Value {
  scope.operands++;
  switch (node.kind) {
    case "constant":
      return storable(node.value);
    case "self":
      return scope.senses.self;
    case "variable": {
      const value = own(scope.variables, node.name);
      if (value === undefined) throw new RunError("unassigned", { name: node.name });
      return value;
    }
    case "ask":
      return storable(scope.senses.ask(node.word, node.operand && evaluate(node.operand, scope)));
    case "unary": {
      const operand = evaluate(node.operand, scope);
      if (node.operator === "!") return !asBoolean("!", operand);
      return storable(UNARY[node.operator](asNumber(node.operator, operand)));
    }
    case "chain": {
      let value = evaluate(node.first, scope);
      scope.operands += node.rest.length;
      for (const [operator, right] of node.rest) value = combine(value, operator, right, scope);
      return value;
    }
  }
}
