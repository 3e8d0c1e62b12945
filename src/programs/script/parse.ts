import type { Words } from "../../sdk/game/programs.ts";
import type { Params } from "../../sdk/game/text.ts";
import type { SyntaxFault } from "../runtime.ts";
import { isTooLarge, SIZE_LIMIT } from "../size.ts";
import { SyntaxError as Mismatch, parse as parseTree } from "./parser.generated.ts";
import type { Tree } from "./tree.ts";
import { nearestWord, typoOn } from "./typos.ts";
import { CONSTANTS, FUNCTIONS, gameWords, KEYWORDS, SCRIPT_LIMITS } from "./words.ts";

interface Expectation {
  text?: string;
  description?: string;
}

/** These words show that a script is in the earlier, typed language of the original Worms course. */
const OLD_DIALECT = ["double", "bool", "entity", "foreach", "do", "then", "skip"];
const FOUND_LENGTH = 24;

class ParseError extends Error {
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

/** Picks, from all that could come next, the one thing that is most likely to be missing. */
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

/** A typo on the fault's line is the likelier cause, wherever the parser gave up. */
function explained(text: string, fault: SyntaxFault, reserved: Set<string>): SyntaxFault {
  const { line } = fault.params;
  const typo = typoOn(text.split("\n")[line - 1] ?? "", text, reserved);
  return typo
    ? { refused: typo.code, params: { ...typo.params, line, column: typo.offset + 1 } }
    : fault;
}

export function parse(source: string, words: Words): Tree | SyntaxFault {
  if (isTooLarge(source)) return faultAt("", "script_too_large", 0, SIZE_LIMIT);
  const text = source.replace(/^\uFEFF/, "").replace(/\r\n?/g, "\n");
  const refuse = (code: string, offset: number, params?: Params): never => {
    const found = String(params?.name);
    if (OLD_DIALECT.includes(found))
      throw new ParseError(faultAt(text, "script_old_dialect", offset, params));
    const statements = [...Object.keys(words.actions), ...KEYWORDS];
    const meant = code === "script_unknown_word" && nearestWord(found, statements);
    throw new ParseError(
      meant
        ? faultAt(text, "script_misspelt", offset, { found, meant })
        : faultAt(text, code, offset, params),
    );
  };
  const reserved = new Set([...KEYWORDS, ...CONSTANTS, ...FUNCTIONS, ...gameWords(words)]);
  try {
    return parseTree(text, { words, reserved, refuse, deepest: SCRIPT_LIMITS.nesting }) as Tree;
  } catch (error) {
    if (error instanceof ParseError) return explained(text, error.fault, reserved);
    if (!(error instanceof Mismatch)) throw error;
    const { location, expected } = error as Mismatch & {
      location: { start: { offset: number } };
      expected: Expectation[];
    };
    return explained(text, mismatch(text, location.start.offset, expected), reserved);
  }
}
