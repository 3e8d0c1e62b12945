import { expect, test } from "vitest";
import { words } from "../../../src/games/beasts/rules/programs/words.ts";
import { runtimeFor } from "../../../src/programs/runtimes.ts";
import { play } from "./fixture.ts";

const inAct = (...lines) => `def act(view):\n${lines.map((line) => `    ${line}\n`).join("")}`;
const inFunction = (...lines) => `function act(view) {\n${lines.join("\n")}\n}`;

test.each([
  ["python", "def act(view)\n    go(7)", "python_missing_colon 1"],
  ["python", inAct("if isfood(7)", "    go(7)"), "python_missing_colon 2"],
  ["python", inAct("if energy() = 3:", "    go(7)"), "python_lone_equals 2"],
  ["python", inAct("if isfood(7):", "go(7)"), "python_needs_indent 3"],
  ["python", "def act(view):\n", "python_needs_block 1"],
  ["python", inAct("x = 1", "  go(7)"), "python_indentation 3"],
  ["python", inAct("if True:", "    x = 1", "  go(7)"), "python_indentation 4"],
  ["python", inAct("print(“hi”)"), "code_curly_quotes 2"],
  ["python", inAct('print("hi)', "go(7)"), "code_unclosed_text 2"],
  ["python", inAct("print(energy()", "go(7)"), "code_unclosed_bracket 2"],
  ["python", inAct("go(7))"), "code_extra_bracket 2"],
  ["python", inAct("go 13"), "script_misspelt 2"],
  ["python", inAct('print "hi"'), "script_misspelt 2"],
  ["python", inAct("if True:", "    go(7)", "else if False:", "    go(13)"), "script_misspelt 4"],
  ["python", inAct("if True && False:", "    go(7)"), "script_misspelt 2"],
  ["python", inAct("go(7)", "else:", "    go(13)"), "python_lone_else 3"],
  ["python", inAct("go（7）"), "script_full_width 2"],
  ["python", inAct("x = 3 – 1"), "script_dash 2"],
  ["python", "x = 1\nreturn x", "python_outside_function 2"],
  ["python", inAct("break"), "python_outside_loop 2"],
  ["python", "x = 9 ** 9 ** 9", "code_too_complex 1"],
  [
    "python",
    `x = ${"(".repeat(9000)}1${")".repeat(9000)} + ${"[".repeat(4000)}${"]".repeat(4000)}`,
    "code_too_complex 1",
  ],
  ["javascript", inFunction("if isfood(7) {", "go(7) }"), "javascript_needs_brackets 2"],
  ["javascript", inFunction("if (energy() = 3) go(7)"), "javascript_lone_equals 2"],
  ["javascript", inFunction("let a = 1", "let a = 2"), "javascript_declared_twice 3"],
  ["javascript", inFunction("if (true and false) go(7)"), "script_misspelt 2"],
  ["javascript", inFunction("print(‘hi’)"), "code_curly_quotes 2"],
  ["javascript", "function act(view) {\n  go(7)\n", "code_unclosed_bracket 1"],
  ["javascript", inFunction("let = = 3"), "code_syntax 2"],
])("%s: %#. is refused with its line", (language, source, expected) => {
  const fault = runtimeFor(language).check(source, words);
  expect(`${fault?.refused} ${fault?.params.line}`).toBe(expected);
});

test.each([
  [
    "python",
    inAct("if isfod(7):", "    go(7)"),
    "Line 2: There is no “isfod”. Did you mean “isfood”?",
  ],
  ["python", inAct("x = true"), "Line 2: There is no “true”. Did you mean “True”?"],
  ["python", inAct("print(banana)"), "Line 2: “banana” has no value yet."],
  ["python", inAct('print("energy " + energy())'), "Line 2: A text and a number cannot be added."],
  ["python", inAct('print(1 + "2")'), "Line 2: A text and a number cannot be added."],
  ["python", inAct('print("2" < 3)'), "Line 2: A text and a number cannot be compared."],
  ["python", inAct("cells = [1]", "go(cells[1])"), "Line 3: There is no item at this index."],
  [
    "python",
    `def best():\n    x = 7\n${inAct("go(best() + 1)")}`,
    "Line 4: A value here is None. Is a “return” missing",
  ],
  [
    "python",
    `steps = 0\n${inAct("steps += 1")}`,
    "Line 3: To change “steps” inside a function, write “global steps”",
  ],
  [
    "python",
    inAct("energy = energy()"),
    "Line 2: Your variable “energy” hides the game's function",
  ],
  [
    "python",
    inAct("if energy > 3:", "    go(7)"),
    "Line 2: A function is used as if it were its result.",
  ],
  ["python", inAct("go(random.choice([7]))"), "Line 2: Write “import random”"],
  ["python", inAct('print(view["energie"])'), "Line 2: The dictionary has no key energie."],
  ["python", inAct("print(view.round)"), "Line 2: A value of the type dict has no “round”."],
  ["python", inAct("x = 0", "print(1 / x)"), "Line 3: This divides by zero."],
  ["python", inAct("go()"), "Line 2: The function takes 1 value in its brackets, but got 0."],
  ["python", inAct("for cell in 25:", "    pass"), "Line 2: A number cannot be looped over."],
  ["python", inAct("print([1, 2][2 / 2])"), "Line 2: This needs a whole number."],
  ["python", inAct('text = "ab"', 'text[0] = "c"'), "Line 3: A text or a tuple cannot be changed."],
  ["python", inAct('int("seven")'), "Line 2: This text is not a number"],
  ["python", inAct("input()"), "Line 2: Nobody can type an answer"],
  ["python", inAct("go(7)", "go(13)"), "Line 3: “go” is a second action."],
  ["python", inAct('go("7")'), "Line 2: “go” got a text."],
  ["python", inAct("go(25)"), "Line 2: “go” needs a whole number from 0 to 24"],
  ["python", inAct("return 7"), "“act” returned 7, which is no command."],
  ["python", inAct("return {1, 2}"), "which is no command."],
  ["python", "def Act(view):\n    go(7)", "It needs a function called “act”"],
  ["python", "def act():\n    go(7)", "Write “def act(view):”."],
  ["python", "import numpy", "Line 1: “numpy” cannot be imported here."],
  ["python", inAct('raise ValueError("mine")'), "Line 2: ValueError: mine"],
  ["javascript", inFunction("isFood(7)"), "Line 2: There is no “isFood”. Did you mean “isfood”?"],
  [
    "javascript",
    inFunction("const cells = []", "go(cells[0].index)"),
    "Line 3: A value here is undefined or null.",
  ],
  ["javascript", inFunction("const a = 1", "a = 2"), "“a” is a constant."],
  ["javascript", inFunction("const energy = energy()"), "Your variable “energy” hides"],
  [
    "javascript",
    inFunction("[].lenght()"),
    "Line 2: Something that is called here is no function.",
  ],
  ["javascript", inFunction("go(7)", "hide()"), "Line 3: “hide” is a second action."],
  ["javascript", inFunction("Date.now()"), "Line 2: “Date” is not available here."],
])("%s: %#. is explained", (language, source, expected) => {
  expect(play(language, source).sentences).toEqual([expect.stringContaining(expected)]);
});
