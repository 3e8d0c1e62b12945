import { utf8ToBytes } from "@noble/hashes/utils.js";
import type { Rejection } from "../engine/game.ts";
import { LIMITS } from "../engine/limits.ts";
import type { Params } from "../engine/text.ts";
import { SyntaxError as Mismatch, parse as parseTree } from "./parser.generated.ts";
import type { Tree } from "./tree.ts";
import { CONSTANTS, FUNCTIONS, gameWords, KEYWORDS, SCRIPT_LIMITS, type Words } from "./words.ts";

/** Why a text is no program. A game can return it as its refusal. */
export interface SyntaxFault extends Rejection {
  params: Params & { line: number; column: number };
}

interface Expectation {
  text?: string;
  description?: string;
}

/** The words by which the course's earlier, typed language gives itself away. */
const OLD_DIALECT = ["double", "bool", "entity", "foreach", "do", "then", "skip"];
const FOUND_LENGTH = 24;

class Refusal extends Error {
  readonly fault: SyntaxFault;

  constructor(fault: SyntaxFault) {
    super(fault.refused);
    this.fault = fault;
  }
}

function faultAt(text: string, refused: string, offset: number, params: Params = {}): SyntaxFault {
  const lines = text.slice(0, offset).split("\n");
  const column = (lines.at(-1)?.length ?? 0) + 1;
  return { refused, params: { ...params, line: lines.length, column } };
}

/** Of all that could come next, the one thing most likely to be missing. */
function wanted(expected: Expectation[]): string {
  const has = (token: string): boolean =>
    expected.some(({ text, description }) => (text ?? description) === token);
  if (has("number")) return "value";
  if (has(";")) return "semicolon";
  if (has(")")) return "closing";
  if (has("}")) return "brace";
  if (has("{")) return "statement";
  if (has("(")) return "opening";
  return has(":=") ? "assignment" : "name";
}

function mismatch(text: string, offset: number, expected: Expectation[]): SyntaxFault {
  const found = /^(?:[\p{L}\d_]+|[=:!<>]=|.)/su.exec(text.slice(offset))?.[0];
  if (found === "=") return faultAt(text, "script_lone_equals", offset);
  return faultAt(text, "script_expected", offset, {
    expected: { key: `script.expected.${wanted(expected)}` },
    found: found ? `“${[...found].slice(0, FOUND_LENGTH).join("")}”` : { key: "script.end" },
  });
}

export function parse(source: string, words: Words): Tree | SyntaxFault {
  if (source.length > LIMITS.programBytes || utf8ToBytes(source).length > LIMITS.programBytes)
    return faultAt("", "script_too_large", 0, { kilobytes: LIMITS.programBytes / 1024 });
  const text = source.replace(/^\uFEFF/, "").replace(/\r\n?/g, "\n");
  const refuse = (code: string, offset: number, params?: Params): never => {
    const old = OLD_DIALECT.includes(String(params?.name));
    throw new Refusal(faultAt(text, old ? "script_old_dialect" : code, offset, params));
  };
  const reserved = new Set([...KEYWORDS, ...CONSTANTS, ...FUNCTIONS, ...gameWords(words)]);
  try {
    return parseTree(text, { words, reserved, refuse, deepest: SCRIPT_LIMITS.nesting }) as Tree;
  } catch (error) {
    if (error instanceof Refusal) return error.fault;
    if (!(error instanceof Mismatch)) throw error;
    const { location, expected } = error as Mismatch & {
      location: { start: { offset: number } };
      expected: Expectation[];
    };
    return mismatch(text, location.start.offset, expected);
  }
}
