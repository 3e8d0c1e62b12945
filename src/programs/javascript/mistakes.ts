// Explains the mistakes that beginners make most in JavaScript.
import {
  adviceFor,
  codeLines,
  type Explainer,
  faultAt,
  foreignSpelling,
  LONGEST_LINE,
  type Pattern,
  strayCharacter,
  unknownName,
  unmatchedBracket,
} from "../sandbox/mistakes.ts";

export const LITERALS =
  /`(?:[^`\\]|\\[\s\S])*`|"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'|\/\/.*|\/\*[\s\S]*?\*\/|(["'].*|(?:`|\/\*)[\s\S]*)/g;
const BUILT_IN =
  "console print Math JSON Object Array Number String true false null undefined".split(" ");
const OF_A_PAGE =
  "Date fetch document window setTimeout setInterval alert prompt require localStorage performance".split(
    " ",
  );

/** Each of these was written as in Python. */
const FOREIGN: [RegExp, meant: string][] = [
  [/\belif\b/, "else if"],
  [/\bdef\b/, "function"],
  [/\band\b/, "&&"],
  [/\bor\b/, "||"],
  [/\bnot\b/, "!"],
  [/^#/, "//"],
];

const RUN_ERRORS: Pattern[] = [
  [/cannot (?:read|set) property (?:'(?<name>.*)' )?of (?:undefined|null)/, "javascript_undefined"],
  [/^TypeError: .*not a function/, "javascript_not_function"],
  [/^TypeError: '(?<name>.*)' is read-only/, "javascript_constant"],
  [/takes (?<wanted>\d+) positional arguments but (?<found>\d+) were given/, "argument_count"],
];

export const javascriptMistakes: Explainer = {
  isOutOfRoom({ message }) {
    if (message === "out of memory" || message === "string too long") return "memory";
    return message === "stack overflow" ? "stack" : null;
  },

  // QuickJS knows only the latest call or the start of the function, so the next loop is the likeliest.
  loopLine(source, line) {
    const lines = codeLines(source, LITERALS);
    const isLoop = (text: string, index: number): boolean =>
      index >= line - 1 && /\b(while|for|do)\b/.test(text);
    const isInLoop = /\w\(/.test(lines[line - 1]?.replace(/function\s*\w*\(/, "") ?? "");
    return isInLoop ? line : lines.findIndex(isLoop) + 1 || line;
  },

  syntaxFault(source, { line: reported, message }) {
    const lines = codeLines(source, LITERALS);
    const line = Math.min(reported, lines.length);
    const text = lines[line - 1]?.slice(0, LONGEST_LINE) ?? "";
    const bracket = unmatchedBracket(lines);
    const found =
      strayCharacter(lines.slice(0, line)) ??
      (bracket && bracket.params.line <= line ? bracket : null);
    if (found) return found;
    const foreign = foreignSpelling(FOREIGN, text, line);
    if (foreign) return foreign;
    if (/\b(if|while|for)\s+[^\s(]/.test(text)) return faultAt("javascript_needs_brackets", line);
    if (/\b(if|while)\b/.test(text) && message.includes("invalid assignment"))
      return faultAt("javascript_lone_equals", line);
    if (message.includes("redefinition")) return faultAt("javascript_declared_twice", line);
    return faultAt("code_syntax", line, { error: message.slice(0, 200) });
  },

  runError(source, raised, names) {
    const [, name = "", state] =
      /^'?(.*?)'? is not (defined|initialized)$/.exec(raised.message) ?? [];
    if (state === "initialized")
      return { code: names.includes(name) ? "hidden_word" : "unknown_name", params: { name } };
    if (OF_A_PAGE.includes(name)) return { code: "javascript_no_page", params: { name } };
    if (state) return unknownName(name, codeLines(source, LITERALS), [...names, ...BUILT_IN]);
    return adviceFor(raised, RUN_ERRORS);
  },
};
