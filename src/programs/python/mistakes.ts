// Explains the mistakes that beginners make most in Python.
import type { SyntaxFault } from "../runtime.ts";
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
import type { Raised } from "../sandbox/requests.ts";

export const LITERALS =
  /"""[\s\S]*?"""|'''[\s\S]*?'''|"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'|#.*|(["'].*)/g;
const BUILT_IN =
  "print len range int str float list dict set sum min max abs round sorted enumerate True False None".split(
    " ",
  );
const MODULES = ["random", "math"];
const ASSIGNMENT = /^([ \t]*)(\w+) *[-+*/]?=(?!=)/gm;
const BLOCK_START = /^\s*(if|elif|else|for|while|def|class|try|except|finally|with)\b/;

/** Each of these was written as in another language. */
const FOREIGN: [RegExp, meant: string][] = [
  [/\belse\s+if\b|\belseif\b/, "elif"],
  [/&&/, "and"],
  [/\|\|/, "or"],
  [/!(?!=)/, "not"],
  [/\+\+/, "+= 1"],
  [/===/, "=="],
  [/=>/, ">="],
  [/=</, "<="],
  [/^\/\//, "#"],
  [/\bfunction\b/, "def"],
  [/^print(?=\s+[^\s(])/, "print(…)"],
];

const RUN_ERRORS: Pattern[] = [
  [
    /can't convert '(?:int|float)' object to str|for __i?(?:add|sub)__: '(?:str', '(?:int|float)|(?:int|float)', 'str)'/,
    "python_text_plus_number",
  ],
  [/'NoneType'/, "python_none"],
  [/for __[lg][te]__: '(?:str', '(?:int|float)|(?:int|float)', 'str)'/, "python_text_compared"],
  [
    /'(?:function|closure|bound_method)'(?:, '| object isn't (?:sub|iter))|, '(?:function|closure|bound_method)'/,
    "needs_call",
  ],
  [/^IndexError/, "index_range"],
  [/^KeyError: (?<name>.*)/, "python_missing_key"],
  [/^ZeroDivisionError/, "zero_division"],
  [
    /^AttributeError: '?(?<type>[\w ]+?)'? (?:object )?has no attribute '(?<name>\w+)'/,
    "python_no_attribute",
  ],
  [/takes (?<wanted>\d+) positional arguments but (?<found>\d+) were given/, "argument_count"],
  [/^TypeError: '(?<type>\w+)' object isn't callable/, "python_not_callable"],
  [/^TypeError: 'int' object isn't iterable/, "python_needs_range"],
  [/indices must be integers|can't convert float to int/, "python_needs_whole"],
  [/'(?:str|tuple)' object doesn't support item/, "python_immutable"],
  [/^ValueError: invalid syntax for (?:integer|number)/, "python_not_a_number"],
  [
    /^ImportError: (?:no module named '|can't import name )(?:u(?=time|os))?(?<name>[\w.]+)/,
    "python_no_module",
  ],
  [/^EOFError: input/, "no_input"],
];

function indentOf(line: string): number {
  return line.length - line.trimStart().length;
}

/** MicroPython names the line at which it gave up, which may be the one after the mistake. */
function syntaxFault(source: string, { line: reported, type, message }: Raised): SyntaxFault {
  const lines = codeLines(source, LITERALS);
  const line = Math.min(reported, lines.length);
  const text = lines[line - 1]?.slice(0, LONGEST_LINE) ?? "";
  const earlier = lines.slice(0, line - 1).map((one) => one.trimEnd());
  const previous = earlier.map(Boolean).lastIndexOf(true);
  const before = earlier[previous] ?? "";
  if (/outside (function|loop)/.test(message))
    return faultAt(
      message.includes("loop") ? "python_outside_loop" : "python_outside_function",
      line,
    );
  if (type === "IndentationError") {
    // A line that is indented too little is reported at the end of the line before it.
    const next = lines.findIndex((one, index) => index >= line && one.trim() !== "");
    return faultAt(
      "python_indentation",
      message.includes("unindent") && next >= 0 ? next + 1 : line,
    );
  }

  const upToHere = lines.slice(0, line);
  const bracket = unmatchedBracket(lines);
  const found =
    strayCharacter(upToHere) ?? (bracket && bracket.params.line <= line ? bracket : null);
  if (found) return found;
  const foreign = foreignSpelling(FOREIGN, text, line);
  if (foreign) return foreign;
  if (before.endsWith(":") && (!text.trim() || indentOf(text) <= indentOf(before)))
    return text.trim()
      ? faultAt("python_needs_indent", line)
      : faultAt("python_needs_block", previous + 1);
  if (text.trimEnd().endsWith(":") && line === lines.length)
    return faultAt("python_needs_block", line);
  const lone = /^\s*(?:if|elif|while)\b[^=]*[^=!<>:]=(?!=)/.exec(text);
  if (lone) return faultAt("python_lone_equals", line, {}, lone[0].length);
  if (BLOCK_START.test(text) && !text.includes(":"))
    return faultAt("python_missing_colon", line, {}, text.trimEnd().length + 1);
  const [bare, name, number] = /^([a-z_]\w*) +(-?[\d.]+)$/i.exec(text.trim()) ?? [];
  if (bare) return faultAt("script_misspelt", line, { found: bare, meant: `${name}(${number})` });
  if (/^\s*(else\s*:|elif\b)/.test(text)) return faultAt("python_lone_else", line);
  if (indentOf(text) > indentOf(before) && /\w\)?$/.test(before) && !bracket)
    return faultAt("python_indentation", line);
  return faultAt("code_syntax", line, { error: message.slice(0, 200) });
}

export const pythonMistakes: Explainer = {
  isOutOfRoom({ type, message }) {
    if (type === "MemoryError") return "memory";
    return /^(maximum recursion|pystack exhausted)/.test(message) ? "stack" : null;
  },

  syntaxFault,

  // MicroPython takes any character beyond ASCII for a letter, even a curly quote.
  hiddenFault: (source) =>
    strayCharacter(codeLines(source, LITERALS).map((line) => line.replace(/["']/g, "_"))),

  runError(source, raised, names) {
    const lines = codeLines(source, LITERALS);
    const name = /^name '(.*)' isn't defined/.exec(raised.message)?.[1];
    if (name && MODULES.includes(name)) return { code: "python_needs_import", params: { name } };
    if (name) return unknownName(name, lines, [...names, ...BUILT_IN]);
    if (raised.line === 0 && /^def act *\( *\)/m.test(source))
      return { code: "python_needs_view", params: {} };
    if (!raised.message.startsWith("local variable referenced"))
      return adviceFor(raised, RUN_ERRORS);
    // MicroPython does not say which variable it is. It is one that this line reads and the function assigns.
    const read = lines[raised.line - 1]?.match(/\w+/g)?.slice(0, 20) ?? [];
    const [inside, outside] = [new Set<string>(), new Set<string>()];
    for (const [, indent, one = ""] of lines.join("\n").matchAll(ASSIGNMENT))
      (indent ? inside : outside).add(one);
    const assigned = read.filter((one) => inside.has(one));
    const outer = assigned.find((one) => outside.has(one));
    const hidden = assigned.find((one) => names.includes(one));
    if (outer) return { code: "python_needs_global", params: { name: outer } };
    return hidden
      ? { code: "hidden_word", params: { name: hidden } }
      : { code: "unknown_name", params: { name: assigned[0] ?? "?" } };
  },
};
