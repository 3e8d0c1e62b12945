import { cos, sin } from "../../sdk/game/math.ts";
import type { Environment } from "../../sdk/game/programs.ts";
import { asBoolean, asNumber, isGameObject, RunError, type Value } from "../../sdk/game/values.ts";
import type { Formula, Instruction } from "./formula.ts";
import type { UnaryOperator } from "./tree.ts";

export interface Scope {
  environment: Environment;
  /** The values of the variables that this run has used, by slot. */
  slots: (Value | undefined)[];
  /** Fills a slot with the value that an earlier run left, if there is one. */
  load(slot: number, name: string): Value | undefined;
  /** The left sides that wait for their operator. */
  stack: Value[];
  /** The total length of the formulas that have been evaluated. */
  calculations: number;
}

const UNARY: Record<Exclude<UnaryOperator, "!">, (a: number) => number> = {
  "+": (a) => a,
  "-": (a) => -a,
  sqrt: Math.sqrt,
  sin,
  cos,
};

/** Variables are stored as JSON, which can hold neither an infinity nor minus zero. */
function storable(value: Value): Value {
  if (typeof value !== "number") return value;
  if (!Number.isFinite(value)) throw new RunError("not_finite");
  return value + 0;
}

function equal(a: Value, b: Value): boolean {
  return isGameObject(a) && isGameObject(b) ? a.id === b.id : a === b;
}

function combine(left: Value, operator: string, right: Value): Value {
  if (operator === "==") return equal(left, right);
  if (operator === "!=") return !equal(left, right);
  const a = asNumber(operator, left);
  const b = asNumber(operator, right);
  if (operator === "+") return storable(a + b);
  if (operator === "-") return storable(a - b);
  if (operator === "*") return storable(a * b);
  if (operator === "/") return storable(a / b);
  if (operator === "<") return a < b;
  if (operator === "<=") return a <= b;
  return operator === ">" ? a > b : a >= b;
}

export function evaluate(formula: Formula, scope: Scope): Value {
  const { environment, slots, stack } = scope;
  let value: Value = null;
  let depth = 0;
  scope.calculations += formula.length;
  for (let index = 0; index < formula.length; index++) {
    const { opcode, word, constant, operand } = formula[index] as Instruction;
    switch (opcode) {
      case "variable": {
        const known = slots[operand];
        const held = known === undefined ? scope.load(operand, word) : known;
        if (held === undefined) throw new RunError("unassigned", { name: word });
        value = held;
        break;
      }
      case "push":
        stack[depth++] = value;
        break;
      case "constant":
        value = storable(constant);
        break;
      case "ask":
        value = storable(environment.ask(word, value));
        break;
      case "&&":
      case "||":
        if (asBoolean(word, value) === (opcode === "||")) index += operand;
        break;
      case "boolean":
        asBoolean(word, value);
        break;
      case "!":
        value = !asBoolean(word, value);
        break;
      case "unary":
        value = storable(UNARY[word as keyof typeof UNARY](asNumber(word, value)));
        break;
      case "self":
        value = environment.self;
        break;
      default:
        value = combine(stack[--depth] as Value, opcode, value);
    }
  }
  return value;
}
