import { expect, test } from "vitest";
import { play, refusal } from "./toy.ts";

test.each([
  ["print 1", "Line 1, column 8: expected “;”, but found the end of the program."],
  ["x := ;", "Line 1, column 6: expected a value, but found “;”."],
  ["print (1;", "Line 1, column 9: expected “)”, but found “;”."],
  ["print sqrt 4;", "Line 1, column 12: expected “(”, but found “4”."],
  ["{\n rest;", "Line 2, column 7: expected a statement or “}”"],
  ["rest;\n  @ no", "Line 2, column 3: expected a statement, but found “@”."],
  ["def a: {\n  print 1;\n  print 2\n  print 3;\n}\ninvoke a;\n", "Line 4, column 3: expected “;”"],
  ["x := 3 – 1;", "column 8: “–” is a dash, not a minus. Write “-”."],
  ["print 1；", "“；” is a full-width character. Switch the keyboard to English, and write “;”."],
  ["print\u200b 1;", "column 6: there is an invisible character here (U+200B)."],
  ["re\u00adst;", "column 3: there is an invisible character here (U+00AD)."],
  ["if 1 ≤ 2: print 1;", "Did you mean “<=”?"],
  ["If true: print 1;", "Did you mean “if”?"],
  [
    "if true: rest;\nElse: rest;",
    "Line 2, column 1: “Else” is not in this language. Did you mean “else”?",
  ],
  ["if true and false: print 1;", "Did you mean “&&”?"],
  ["if not true: print 1;", "Did you mean “!”?"],
  ["not := 1; print not // and – so on", "expected “;”"],
  ["# hello\nprint 1;", "comments start with “//”"],
  ["work 0,5;", "Write “0.5”."],
  ["wrok 1;", "Did you mean “work”?"],
  ["if true:", "expected a statement, but found the end"],
  ["else rest;", "Line 1, column 1: expected a statement, but found “else”."],
  ["print while;", "Line 1, column 7: expected a value, but found “while”."],
  ["invoke 3;", "expected a name, but found “3”."],
  ["x = 3;", "Line 1, column 3: expected “:=” to assign"],
  ["if x = 3: rest;", "Line 1, column 6: expected “:=” to assign or “==” to compare"],
  ["dance;", "Line 1, column 1: “dance” is no action."],
  ["fuel := 1;", "“fuel” is a word of the language"],
  ["rest;\ndef late: rest;", "Line 2, column 1: expected a statement, but found “def”"],
  ["// old\ndouble x;\nx := 1;", "Line 2, column 1: “double” belongs to the older, typed dialect"],
  ["x := 1;\n\nforeach (worm, w) do {}", "Line 3, column 1: “foreach” belongs to the older"],
  ["while (true) do\n{ rest; }", "Line 1, column 14: “do” belongs to the older"],
])("%j is refused", (source, sentence) => {
  expect(refusal(source)).toContain(sentence);
});

test.each([
  ["brackets", (n) => `print ${"(".repeat(n)}1${")".repeat(n)};`],
  ["blocks", (n) => `${"{".repeat(n)}rest;${"}".repeat(n)}`],
  ["signs", (n) => `print ${"-".repeat(n)}1;`],
  ["conditions", (n) => `${"if true {".repeat(Math.min(n, 3000))}rest;${"}".repeat(n % 1000)}`],
])("%s nest 100 deep and no more", (_, nested) => {
  expect(refusal(nested(100))).toBeNull();
  for (const depth of [101, 10_000])
    expect(refusal(nested(depth))).toContain("more than 100 levels");
});

test("the limit of 32 KB counts bytes, and a long sum is not nesting", () => {
  expect(refusal(`//${"x".repeat(32 * 1024 - 2)}`)).toBeNull();
  expect(refusal(`//${"é".repeat(16 * 1024)}`)).toBe("The program is over the limit of 32 KB.");
  expect(play(`print 0${"+1".repeat(15_000)};`).prints).toEqual([15_000]);
});

test("a byte-order mark, any line ends and no final newline change nothing", () => {
  const clean = "// one\nprint 1;\nprint x; // end\n";
  expect(play(clean).notes).toEqual(["Line 3: The variable “x” has no value yet."]);
  const ends = ["\r\n", "\r"].map((end) => clean.replaceAll("\n", end));
  for (const source of [`\uFEFF${clean}`, clean.trimEnd(), ...ends])
    expect(play(source)).toEqual(play(clean));
});
