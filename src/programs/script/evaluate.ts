import type { Formula, Instruction } from "./formula.ts";
import type { UnaryOperator } from "./tree.ts";
import { asBoolean, asNumber, equal, RunError, type Value } from "./values.ts";

/** What a program can find out about its game. */
export interface Senses {
  self: Value;
  /** A game's operator or value; a value's operand is null. It may throw a RunError. */
  ask(word: string, operand: Value): Value;
}

export interface Scope {
  senses: Senses;
  /** The variables that this run has used, by slot. */
  slots: (Value | undefined)[];
  /** Fills a slot with the value that an earlier run left, if any. */
  load(slot: number, name: string): Value | undefined;
  /** Left sides that wait for their operator. */
  kept: Value[];
  /** The length of all the formulas worked out so far. */
  calculations: number;
}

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
  const { senses, slots, kept } = scope;
  let value: Value = null;
  let waiting = 0;
  scope.calculations += formula.length;
  for (let index = 0; index < formula.length; index++) {
    const { operation, word, constant, place } = formula[index] as Instruction;
    switch (operation) {
      case "variable": {
        const known = slots[place];
        const held = known === undefined ? scope.load(place, word) : known;
        if (held === undefined) throw new RunError("unassigned", { name: word });
        value = held;
        break;
      }
      case "keep":
        kept[waiting++] = value;
        break;
      case "constant":
        value = storable(constant);
        break;
      case "ask":
        value = storable(senses.ask(word, value));
        break;
      case "&&":
      case "||":
        if (asBoolean(word, value) === (operation === "||")) index = place;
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
        value = senses.self;
        break;
      default:
        value = combine(kept[--waiting] as Value, operation, value);
    }
  }
  return value;
}
