// The syntax tree that the parser in grammar.peggy builds.

export type BinaryOperator = "&&" | "||" | "==" | "!=" | NumberOperator;
type NumberOperator = "<" | "<=" | ">" | ">=" | "+" | "-" | "*" | "/";
export type UnaryOperator = "!" | "+" | "-" | "sqrt" | "sin" | "cos";

export type Expression =
  | { kind: "constant"; value: number | boolean | null }
  | { kind: "self" }
  | { kind: "variable"; name: string }
  | { kind: "unary"; operator: UnaryOperator; operand: Expression }
  | { kind: "ask"; word: string; operand: Expression | null }
  // This is a list, so that a sum of 10,000 terms is not 10,000 levels deep.
  | { kind: "chain"; first: Expression; rest: [BinaryOperator, Expression][] };

export type Simple =
  | { kind: "assign"; name: string; value: Expression }
  | { kind: "print"; value: Expression }
  | { kind: "invoke"; name: string }
  | { kind: "act"; word: string; value: Expression | null };

export type Statement =
  | { kind: "block"; body: Statement[] }
  | ({ line: number } & (
      | Simple
      | { kind: "break" }
      | { kind: "if"; test: Expression; yes: Statement; no: Statement | null }
      | { kind: "while"; test: Expression; body: Statement }
    ));

export interface Tree {
  procedures: { name: string; body: Statement }[];
  body: Statement[];
}
