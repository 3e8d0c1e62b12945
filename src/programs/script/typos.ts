// Guesses what an author meant on a line that does not parse.
import { closest, distance } from "fastest-levenshtein";

/** Its sentence is the message `refusal.CODE`. */
export interface Typo {
  code: string;
  /** Counts characters from the start of the line. */
  offset: number;
  params: { found: string; meant?: string };
}

/** These signs and words come from mathematics and from other programming languages. */
const BORROWED = new Map(
  Object.entries({
    ...{ "≤": "<=", "≥": ">=", "≠": "!=", "<>": "!=", "=<": "<=", "=>": ">=", "===": "==" },
    ...{ "×": "*", "·": "*", "÷": "/", "&": "&&", "|": "||" },
    ...{ and: "&&", or: "||", not: "!", elif: "else if", none: "null" },
  }),
);
const TOKEN = /\/[/*]|\d+,\d+|[\p{L}\d_]+|===|<>|=[<>]|&&|\|\||[^ \t\f\u00a0]/gu;
const INVISIBLE = /^[\p{White_Space}\p{Default_Ignorable_Code_Point}\p{C}]$/u;

function typoIn(
  token: string,
  reserved: ReadonlySet<string>,
): [code: string, meant?: string] | null {
  const plain = token.normalize("NFKC");
  const lower = plain.toLowerCase();
  if (token === "#" || token === "/*") return ["script_comment"];
  if (/^\d+,\d+$/.test(token)) return ["script_decimal_comma", token.replace(",", ".")];
  if (/^[\uff01-\uff5e]+$/.test(token)) return ["script_full_width", plain];
  if (token !== "-" && /^\p{Dash}$/u.test(token)) return ["script_dash"];
  if (BORROWED.has(lower)) return ["script_misspelt", BORROWED.get(lower)];
  return token !== lower && reserved.has(lower) ? ["script_misspelt", lower] : null;
}

/** Finds the first typo on the line. A word that the script itself defines is not a typo. */
export function typoOn(line: string, source: string, reserved: ReadonlySet<string>): Typo | null {
  const words = [...source.matchAll(/(def\s+)?([\p{L}\d_]+)(\s*:=)?/gu)];
  const defined = new Set(
    words.flatMap(([, def, word, assigns]) => (def || assigns ? [word] : [])),
  );
  for (const { 0: found, index: offset } of line.matchAll(TOKEN)) {
    if (found === "//") break;
    if (INVISIBLE.test(found)) {
      const number = found.codePointAt(0)?.toString(16).toUpperCase().padStart(4, "0");
      return { code: "script_invisible", offset, params: { found: `U+${number}` } };
    }
    const [code, meant] = (!defined.has(found) && typoIn(found, reserved)) || [];
    if (code) return { code, offset, params: meant ? { found, meant } : { found } };
  }
  return null;
}

/** The word that `name` is a typing error for, if there is one. */
export function nearestWord(name: string, words: string[]): string | null {
  const nearest = closest(name, words);
  return distance(name, nearest) <= Math.min(2, name.length / 2) ? nearest : null;
}
