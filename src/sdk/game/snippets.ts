// Builds a short program in Python, JavaScript and blocks at once, for a puzzle's starter, example or solution.
import type { Snippet } from "./puzzles.ts";

/** This is a block as Blockly saves it. */
type Block = { type: string } & Record<string, unknown>;

interface Expression {
  python: string;
  javascript: string;
  block: Block;
}

export interface Statement {
  python: string[];
  javascript: string[];
  block: Block;
}

type Operand = Expression | number;

const ARITHMETIC = { "+": "ADD", "-": "MINUS", "*": "MULTIPLY", "/": "DIVIDE" };
const COMPARISONS = { "==": "EQ", "<": "LT", ">": "GT" };
/** Loops inside each other count with these names, from the innermost outwards. */
const COUNTERS = ["i", "j", "k"];

function expressionOf(operand: Operand): Expression {
  if (typeof operand !== "number") return operand;
  const block = { type: "math_number", fields: { NUM: operand } };
  return { python: String(operand), javascript: String(operand), block };
}

function chained([first, ...rest]: Statement[]): { block?: Block } {
  return first
    ? { block: { ...first.block, ...(rest.length > 0 && { next: chained(rest) }) } }
    : {};
}

/** A number becomes a shadow, which is a value that another block can be dropped on. */
function blockOf(type: string, inputs: Record<string, Operand | Statement[]>, rest = {}): Block {
  const filled = Object.entries(inputs).map(([name, input]) => [
    name,
    Array.isArray(input)
      ? chained(input)
      : { [typeof input === "number" ? "shadow" : "block"]: expressionOf(input).block },
  ]);
  return { type, inputs: Object.fromEntries(filled), ...rest };
}

function named(name: string): object {
  return { fields: { VAR: { name } } };
}

function indented(body: Statement[]): Omit<Statement, "block"> {
  return {
    python: body.flatMap(({ python }) => python.map((line) => `    ${line}`)),
    javascript: body.flatMap(({ javascript }) => javascript.map((line) => `  ${line}`)),
  };
}

function loop(python: string, javascript: string, body: Statement[], block: Block): Statement {
  const inner = indented(body);
  return {
    python: [`${python}:`, ...inner.python],
    javascript: [`${javascript} {`, ...inner.javascript, "}"],
    block,
  };
}

/** Calls one of the game's functions that gives a value. */
export function ask(word: string, operand?: Operand): Expression {
  const value = operand === undefined ? undefined : expressionOf(operand);
  return {
    python: `${word}(${value?.python ?? ""})`,
    javascript: `${word}(${value?.javascript ?? ""})`,
    block: blockOf(`word_${word}`, operand === undefined ? {} : { VALUE: operand }),
  };
}

export function action(word: string, operand?: Operand): Statement {
  const { python, javascript, block } = ask(word, operand);
  return { python: [python], javascript: [`${javascript};`], block };
}

export function variable(name: string): Expression {
  return { python: name, javascript: name, block: blockOf("variables_get", {}, named(name)) };
}

function binary(A: Operand, signs: string[], B: Operand, type: string, OP?: string): Expression {
  const [left, right] = [expressionOf(A), expressionOf(B)];
  return {
    python: `${left.python} ${signs[0]} ${right.python}`,
    javascript: `${left.javascript} ${signs.at(-1)} ${right.javascript}`,
    block: blockOf(type, { A, B }, { fields: { OP } }),
  };
}

/** The text gets no brackets, so an operand must bind more tightly than the sign. */
export function calculate(a: Operand, sign: keyof typeof ARITHMETIC, b: Operand): Expression {
  return binary(a, [sign], b, "math_arithmetic", ARITHMETIC[sign]);
}

export function compare(a: Operand, sign: keyof typeof COMPARISONS, b: Operand): Expression {
  return binary(a, [sign, sign.replace("==", "===")], b, "logic_compare", COMPARISONS[sign]);
}

export function or(a: Expression, b: Expression): Expression {
  return binary(a, ["or", "||"], b, "logic_operation", "OR");
}

export function not(BOOL: Expression): Expression {
  const block = blockOf("logic_negate", { BOOL });
  return { python: `not ${BOOL.python}`, javascript: `!${BOOL.javascript}`, block };
}

export function assign(name: string, VALUE: Operand): Statement {
  const { python, javascript } = expressionOf(VALUE);
  const block = blockOf("variables_set", { VALUE }, named(name));
  return { python: [`${name} = ${python}`], javascript: [`${name} = ${javascript};`], block };
}

/** This is a variable's first assignment, which JavaScript writes with `let`. */
export function declare(name: string, value: Operand): Statement {
  const statement = assign(name, value);
  return { ...statement, javascript: [`let ${statement.javascript[0]}`] };
}

export function increase(name: string, DELTA: number): Statement {
  const line = `${name} = ${name} ${DELTA < 0 ? "-" : "+"} ${Math.abs(DELTA)}`;
  const block = blockOf("math_change", { DELTA }, named(name));
  return { python: [line], javascript: [`${line};`], block };
}

export function print(TEXT: Expression): Statement {
  const block = blockOf("text_print", { TEXT });
  return { python: [`print(${TEXT.python})`], javascript: [`print(${TEXT.javascript});`], block };
}

export function repeat(TIMES: Operand, ...DO: Statement[]): Statement {
  const { python, javascript } = expressionOf(TIMES);
  const inner = indented(DO).python.join();
  const i = COUNTERS.find((name) => !inner.includes(`for ${name} `));
  const block = blockOf("controls_repeat_ext", { TIMES, DO });
  const head = `for (let ${i} = 0; ${i} < ${javascript}; ${i}++)`;
  return loop(`for ${i} in range(${python})`, head, DO, block);
}

export function repeatWhile(BOOL: Expression, ...DO: Statement[]): Statement {
  const block = blockOf("controls_whileUntil", { BOOL, DO });
  return loop(`while ${BOOL.python}`, `while (${BOOL.javascript})`, DO, block);
}

/** Each branch is a condition and its statements. `otherwise` holds the statements of `else`. */
export function choose(
  branches: [Expression, ...Statement[]][],
  ...otherwise: Statement[]
): Statement {
  const python: string[] = [];
  const javascript: string[] = [];
  const inputs: Record<string, Operand | Statement[]> = {};
  for (const [index, [condition, ...body]] of branches.entries()) {
    const inner = indented(body);
    python.push(`${index ? "elif" : "if"} ${condition.python}:`, ...inner.python);
    javascript.push(
      `${index ? "} else if" : "if"} (${condition.javascript}) {`,
      ...inner.javascript,
    );
    Object.assign(inputs, { [`IF${index}`]: condition, [`DO${index}`]: body });
  }
  const hasElse = otherwise.length > 0;
  if (hasElse) {
    python.push("else:", ...indented(otherwise).python);
    javascript.push("} else {", ...indented(otherwise).javascript);
    inputs.ELSE = otherwise;
  }
  const extraState = { elseIfCount: branches.length - 1, hasElse };
  const block = blockOf("controls_if", inputs, { extraState });
  return { python, javascript: [...javascript, "}"], block };
}

export function when(condition: Expression, ...body: Statement[]): Statement {
  return choose([[condition, ...body]]);
}

export function snippet(...BODY: Statement[]): Snippet {
  const start = blockOf("program_start", { BODY }, { x: 16, y: 16, deletable: false });
  return {
    python: BODY.flatMap(({ python }) => python.map((line) => `${line}\n`)).join(""),
    javascript: BODY.flatMap(({ javascript }) => javascript.map((line) => `${line}\n`)).join(""),
    blocks: { blocks: { languageVersion: 0, blocks: [start] } },
  };
}

/** Makes a snippet without blocks. Each text may start with a line break, which is dropped. */
export function written(python: string, javascript: string): Snippet {
  return { python: python.trimStart(), javascript: javascript.trimStart() };
}
