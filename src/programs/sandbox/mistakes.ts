// What both languages need to turn an interpreter's terse errors into advice for a beginner.
import { closest, distance } from "fastest-levenshtein";
import type { Params } from "../../sdk/game/text.ts";
import type { SyntaxFault } from "../runtime.ts";
import type { Raised } from "./requests.ts";

/** Its sentence is the message `script.CODE`. */
export interface Advice {
  code: string;
  params?: Params;
}

export interface Explainer {
  /** Says which limit an error stands for, if any. */
  isOutOfRoom(raised: Raised): "memory" | "stack" | null;
  /** Returns the line to blame for using up the fuel, if the interpreter's own is not exact. */
  loopLine?(source: string, line: number): number;
  /** Finds a mistake in a source that compiles. */
  hiddenFault?(source: string): SyntaxFault | null;
  syntaxFault(source: string, raised: Raised): SyntaxFault;
  /** `names` are the functions that the game adds. */
  runError(source: string, raised: Raised, names: string[]): Advice;
}

/** A pattern of an interpreter's message. Its named groups become the parameters of the sentence. */
export type Pattern = readonly [message: RegExp, code: string];

/** Only this much of a line is searched for a mistake, because some patterns are slow on a long one. */
export const LONGEST_LINE = 500;

const CLOSERS: Record<string, string> = { "(": ")", "[": "]", "{": "}" };

/** Its sentence is the message `refusal.CODE`. */
export function faultAt(
  refused: string,
  line: number,
  params: Params = {},
  column = 1,
): SyntaxFault {
  return { refused, params: { ...params, line, column } };
}

/**
 * Returns the lines of a source in which `literals`, its strings and comments, have become blanks. The
 * pattern's one group takes a literal that never ends, which stays as it is and is not scanned again.
 */
export function codeLines(source: string, literals: RegExp): string[] {
  const blanked = (literal: string, unclosed: string | undefined): string =>
    unclosed ?? literal.replace(/[^\n]/g, /^[#/]/.test(literal) ? " " : "_");
  return source.replace(literals, blanked).split("\n");
}

/** Finds a character that a word processor or a Chinese keyboard has put in, or a string without its end. */
export function strayCharacter(lines: string[]): SyntaxFault | null {
  for (const [index, text] of lines.entries()) {
    const match = /[“”„‘’«»]|[–—−]|[！-～、。]|[\u00a0\u200b\u3000]|["']/.exec(text);
    if (!match) continue;
    const [found] = match;
    const fault = (code: string, params: Params = {}): SyntaxFault =>
      faultAt(code, index + 1, { found, ...params }, match.index + 1);
    if (/["']/.test(found)) return fault("code_unclosed_text");
    if (/[“”„‘’«»]/.test(found)) return fault("code_curly_quotes");
    if (/[–—−]/.test(found)) return fault("script_dash");
    if (/[\u00a0\u200b\u3000]/.test(found))
      return fault("script_invisible", {
        found: `U+${found.charCodeAt(0).toString(16).toUpperCase().padStart(4, "0")}`,
      });
    return fault("script_full_width", {
      meant: { "、": ",", "。": "." }[found] ?? found.normalize("NFKC"),
    });
  }
  return null;
}

/** Finds what was written as in another language. The patterns see the line without its indentation. */
export function foreignSpelling(
  patterns: [RegExp, meant: string][],
  text: string,
  line: number,
): SyntaxFault | null {
  const indent = text.length - text.trimStart().length;
  for (const [pattern, meant] of patterns) {
    const match = pattern.exec(text.slice(indent));
    if (match)
      return faultAt("script_misspelt", line, { found: match[0], meant }, indent + match.index + 1);
  }
  return null;
}

/** Finds the first bracket that has no partner. */
export function unmatchedBracket(lines: string[]): SyntaxFault | null {
  const open: SyntaxFault[] = [];
  for (const [index, text] of lines.entries()) {
    for (const { 0: found, index: column } of text.matchAll(/[()[\]{}]/g)) {
      const meant = CLOSERS[found];
      if (meant)
        open.push(faultAt("code_unclosed_bracket", index + 1, { found, meant }, column + 1));
      else if (open.at(-1)?.params.meant === found) open.pop();
      else return open.at(-1) ?? faultAt("code_extra_bracket", index + 1, { found }, column + 1);
    }
  }
  return open.at(-1) ?? null;
}

/** Explains a name that has no value. It suggests one of `known`, or of the source's other names, that is spelt nearly alike. */
export function unknownName(name: string, lines: string[], known: string[]): Advice {
  const written = lines.join(" ").match(/[\p{L}_][\p{L}\d_]*/gu) ?? [];
  const others = [...new Set([...known, ...written])]
    .filter((other) => other !== name && other.length > 1)
    .slice(0, 500);
  const typed = name.slice(0, 40);
  const meant =
    others.find((other) => other.toLowerCase() === name.toLowerCase()) ?? closest(typed, others);
  const isNear =
    meant.toLowerCase() === name.toLowerCase() ||
    distance(typed, meant) <= Math.min(2, Math.floor((name.length + 1) / 3));
  return isNear
    ? { code: "misspelt_name", params: { name, meant } }
    : { code: "unknown_name", params: { name } };
}

/** An error that fits no pattern is shown in the interpreter's own words. */
export function adviceFor({ type, message }: Raised, patterns: readonly Pattern[]): Advice {
  const text = `${type}: ${message}`.slice(0, 300);
  for (const [pattern, code] of patterns) {
    const match = pattern.exec(text);
    if (match) return { code, params: { ...match.groups } };
  }
  return { code: "raised", params: { error: text } };
}
