import { utf8ToBytes } from "@noble/hashes/utils.js";
import { LIMITS } from "../../engine/limits.ts";
import type { Rejection } from "../../sdk/game/contract.ts";
import type { Params } from "../../sdk/game/text.ts";
import { SyntaxError as Mismatch, parse as parseTree } from "./parser.generated.ts";
import { nearestWord, slipOn } from "./slips.ts";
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

/** A slip on the fault's line is the likelier cause, wherever the parser gave up. */
function explained(text: string, fault: SyntaxFault, reserved: Set<string>): SyntaxFault {
  const { line } = fault.params;
  const slip = slipOn(text.split("\n")[line - 1] ?? "", text, reserved);
  return slip
    ? { refused: slip.code, params: { ...slip.params, line, column: slip.offset + 1 } }
    : fault;
}

export function parse(source: string, words: Words): Tree | SyntaxFault {
  if (source.length > LIMITS.programBytes || utf8ToBytes(source).length > LIMITS.programBytes)
    return faultAt("", "script_too_large", 0, { kilobytes: LIMITS.programBytes / 1024 });
  const text = source.replace(/^\uFEFF/, "").replace(/\r\n?/g, "\n");
  const refuse = (code: string, offset: number, params?: Params): never => {
    const found = String(params?.name);
    if (OLD_DIALECT.includes(found))
      throw new Refusal(faultAt(text, "script_old_dialect", offset, params));
    const statements = [...Object.keys(words.actions), ...KEYWORDS];
    const meant = code === "script_unknown_word" && nearestWord(found, statements);
    throw new Refusal(
      meant
        ? faultAt(text, "script_misspelt", offset, { found, meant })
        : faultAt(text, code, offset, params),
    );
  };
  const reserved = new Set([...KEYWORDS, ...CONSTANTS, ...FUNCTIONS, ...gameWords(words)]);
  try {
    return parseTree(text, { words, reserved, refuse, deepest: SCRIPT_LIMITS.nesting }) as Tree;
  } catch (error) {
    if (error instanceof Refusal) return explained(text, error.fault, reserved);
    if (!(error instanceof Mismatch)) throw error;
    const { location, expected } = error as Mismatch & {
      location: { start: { offset: number } };
      expected: Expectation[];
    };
    return explained(text, mismatch(text, location.start.offset, expected), reserved);
  }
}
