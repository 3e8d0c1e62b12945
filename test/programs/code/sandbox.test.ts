import { describe, expect, test } from "vitest";
import { beasts } from "../../../src/games/beasts/index.ts";
import { programCache } from "../../../src/programs/cache.ts";
import { arena, outputOf, play } from "./fixture.ts";

const COUNTERS = {
  python: `
import random
class Tally:
    seen = []
def counter():
    count = 0
    def step():
        nonlocal count
        count += 1
        return count
    return step
step, tally = counter(), Tally()
def act(view):
    tally.seen.append(random.randint(0, 999))
    print(step(), sum(tally.seen), view["arena"] and view["arena"]["world"][:9])
    hide()`,
  javascript: `
class Tally { seen = []; }
const step = ((count) => () => ++count)(0);
const tally = new Tally();
function act(view) {
  tally.seen.push(Math.floor(Math.random() * 1000));
  print(step(), tally.seen.reduce((a, b) => a + b), view.arena?.world.slice(0, 9));
  hide();
}`,
};

/** Nobody starves in this arena, so that a program is called for as long as a test likes. */
function playFed(match, rounds, afterEach = () => {}) {
  for (let round = 0; round < rounds; round++) {
    for (const beast of match.state.beasts) beast.energy = 30;
    match.step();
    afterEach(round);
  }
  return match;
}

describe.each(["python", "javascript"])("a %s program", (language) => {
  const counting = (seed) => arena([[language, COUNTERS[language]]], { seed });

  test("keeps its variables, objects and closures, whenever its image is dropped", () => {
    const steady = outputOf(playFed(counting(), 50));
    const evicted = counting();
    playFed(evicted, 50, (round) => {
      if (round % 7 !== 3) return;
      programCache.clear();
      evicted.current.state.programs = JSON.parse(JSON.stringify(evicted.current.state.programs));
    });
    expect(steady.printed.at(-1)).toMatch(/^50 \d{4,} \S{9}$/);
    expect(evicted.current.state.programs[0].byPiece[0].memory.image).not.toBeNull();
    expect(outputOf(evicted)).toEqual({ ...steady, notes: [] });
  });

  test("draws other random numbers under another seed", () => {
    const [one, other] = ["a", "b"].map((seed) => outputOf(playFed(counting(seed), 3)).printed);
    expect(one).not.toEqual(other);
  });

  test("starts afresh after an upgrade of its interpreter, and its author is told", () => {
    const match = playFed(counting(), 3);
    match.current.state.programs[0].byPiece[0].memory.build = "an earlier build";
    const { printed, notes } = outputOf(playFed(match, 2));
    expect(printed.map((line) => line.split(" ")[0])).toEqual(["1", "2", "3", "1", "2"]);
    expect(notes).toEqual(["restarted 0"]);
  });
});

const inAct = (body) =>
  `calls = 0\nkept = []\ndef act(view):\n    global calls\n    calls += 1\n    if round_number() == 2:\n        ${body}\n    print(calls)\n    go(7)`;
const inFunction = (body) =>
  `let calls = 0;\nconst kept = [];\nfunction act(view) {\n  calls++;\n  if (view.round === 2) {\n    ${body}\n  }\n  print(calls);\n  go(7);\n}`;

test.each([
  ["python", inAct("while True: pass"), "out_of_fuel 7"],
  [
    "python",
    inAct(
      "while True:\n            try:\n                while True: pass\n            except BaseException: pass",
    ),
    "out_of_fuel 0",
  ],
  ["python", inAct("10 ** 10 ** (calls + 5)"), /^out_of_(fuel|memory)/],
  ["python", inAct('import re; re.match("(a*)*b", "a" * 40)'), /^(out_of_fuel|too_deep)/],
  ["python", inAct("act(view)"), /^(too_deep|out_of_fuel)/],
  ["python", inAct("kept.append([0] * 10 ** 7)"), "out_of_memory 7"],
  ["python", inAct('kept.append("x" * 1_200_000)'), /^(keeps_too_much|out_of_fuel)/],
  ["python", inAct('while True: print("again")'), /^out_of_fuel/],
  ["javascript", inFunction("while (true) {}"), "out_of_fuel 6"],
  ["javascript", inFunction("for (;;) try { for (;;); } catch {}"), "out_of_fuel 6"],
  ["javascript", inFunction('/(a*)*b/.test("a".repeat(40));'), /^out_of_fuel/],
  ["javascript", inFunction("(function deeper() { deeper(); })();"), /^(too_deep|out_of_fuel)/],
  ["javascript", inFunction("kept.push(new Uint8Array(10 ** 7));"), /^out_of_memory/],
  ["javascript", inFunction("kept.push(new Uint8Array(1_200_000).fill(1));"), "keeps_too_much 0"],
  ["javascript", inFunction('while (true) print("again");'), /^out_of_fuel/],
])("%s %#: a call that passes a limit loses only its own turn", (language, source, note) => {
  const match = playFed(
    arena([
      [language, source],
      [language, COUNTERS[language]],
    ]),
    2,
  );
  expect(outputOf(match).notes.at(-1)).toMatch(note);
  // Memory is measured after the call, when the beast has already been given its move.
  const [own, other] = match.state.beasts.map(({ last }) => last.action);
  expect([own, other]).toEqual([
    outputOf(match).notes.at(-1).startsWith("keeps") ? "step" : "rest",
    "hide",
  ]);
  playFed(match, 1);
  // The call was taken back, so it was not counted.
  expect(outputOf(match).printed.at(-1)).toBe("2");
  expect(outputOf(match, 1).printed.at(-1)).toMatch(/^3 /);
});

test("an ordinary error keeps the variables", () => {
  const { printed, notes } = play("python", inAct("[][0]"), 3);
  expect([printed, notes]).toEqual([["1", "3"], ["index_range 7"]]);
});

test("garbage does not count as kept memory", () => {
  const sources = {
    python:
      "def act(view):\n    rows = [('x' * 100 + str(n)) * 30 for n in range(100)]\n    hide()",
    javascript:
      "const row = new Uint8Array(3000).fill(1); function act() { Array.from({ length: 100 }, () => new Uint8Array(row)); hide(); }",
  };
  for (const [language, source] of Object.entries(sources)) {
    const match = playFed(
      arena(Array(52).fill([language, ""]).with(0, [language, source]), {
        game: { ...beasts, fuel: 3_000_000 },
      }),
      2,
    );
    expect(outputOf(match).notes).toEqual([]);
  }
});

test.each(["uctypes", "js", "jsffi", "os", "time", "vfs", "select", "asyncio"])(
  "Python cannot import %s",
  (name) => {
    expect(play("python", `import sys\nsys.modules.clear()\nimport ${name}`).notes).toEqual([
      "python_no_module 3",
    ]);
  },
);

test("JavaScript has only the language's own globals and the game's functions", () => {
  const { printed } = play(
    "javascript",
    'print(["process", "fetch", "require", "Date", "std", "os", "WebAssembly", "go"].filter((name) => name in globalThis))',
  );
  expect(printed).toEqual(['["go"]']);
});

test("a program sees nothing that another has changed or left in memory", () => {
  const leaves = {
    python:
      'import builtins, math\nbuiltins.secret = math.secret = "s3cr" + "et" * 9\nprint = None',
    javascript: 'globalThis.secret = Object.prototype.secret = "s3cret"; JSON.parse = null;',
  };
  const looks = {
    python: 'import builtins, math\nprint(hasattr(builtins, "secret"), hasattr(math, "secret"))',
    javascript: 'print("secret" in {}, JSON.parse("false"))',
  };
  for (const language of ["python", "javascript"]) {
    const match = playFed(
      arena([
        [language, leaves[language]],
        [language, looks[language]],
      ]),
      1,
    );
    expect(outputOf(match, 1).printed.join().toLowerCase()).toBe("false false");
  }
});

test("a forged request stops only the program that sent it", () => {
  const forging = (request) => `import __main__\n__main__.send(${JSON.stringify(request)})\nhide()`;
  for (const request of [
    "nonsense",
    '["word",0,"constructor",1]',
    '["word",[1e9,0],"go",{"id":1,"kind":"x"}]',
    '["print",[-5,{}],null]',
    "[]",
    '["error",0,{"toString":1},{"toString":1}]',
    '["print",[{"valueOf":1,"toString":1}],"x"]',
    `["commands",${"[".repeat(9000)}${"]".repeat(9000)}]`,
  ]) {
    const match = playFed(
      arena([
        ["python", forging(request)],
        ["python", COUNTERS.python],
      ]),
      1,
    );
    expect(outputOf(match, 1).printed).toHaveLength(1);
  }
});

test.each([
  ["python", 'def bewege(text):\n    print(text[-1])\n    return "?"'],
  ["javascript", 'function bewege(text) { print(text.at(-1)); return "?"; }'],
])("%s: bewege gets the original server's text, and its reply is the move", (language, source) => {
  const { printed, match } = play(language, source);
  expect([printed, match.state.beasts[0].last.action]).toEqual([["@"], "hide"]);
});

test("printed lines know the line that printed them", () => {
  const source = `def show(a, b=1, *rest, c=2):\n${"    a += 1\n".repeat(300)}    print(a)\n\ndef act(view):\n    print("x")\n    show(0)\n    [print(n) for n in (1,)]`;
  expect(play("python", source).lines).toEqual([305, 302, 307]);
});

test("three matches of 52 programs that keep all they may fit the cache together", () => {
  const hoarders = [
    [
      "python",
      "import random\nkept = [random.getrandbits(29)] * 12000\ndef act(view):\n    print(len(kept))",
    ],
    [
      "javascript",
      "const kept = new Int32Array(12000).fill(Math.random() * 1e9);\nfunction act() { print(kept.length); }",
    ],
  ];
  programCache.clear();
  const matches = ["a", "b", "c"].map((seed) =>
    arena(
      Array.from({ length: 52 }, (_, seat) => hoarders[seat % 2]),
      { seed },
    ),
  );
  for (const match of matches) match.step();
  for (const match of matches)
    for (const [seat, { byPiece }] of Object.entries(match.current.state.programs)) {
      expect(outputOf(match, seat)).toMatchObject({ printed: ["12000"], notes: [] });
      expect(programCache.has(Object.values(byPiece)[0].memory.id)).toBe(true);
    }
  expect(programCache.calculatedSize).toBeGreaterThan(3 * 52 * 48_000);
});

test.each([
  [
    "javascript",
    "function act() {\n  const e = new Error();\n  e.message = { toString: 1 };\n  throw e;\n}",
  ],
  [
    "python",
    "class Odd(Exception):\n    def __str__(self): return 1 / 0\ndef act(view):\n    raise Odd()",
  ],
])("an error of %s that cannot be printed is still only an error", (language, source) => {
  expect(play(language, source).notes).toEqual([expect.stringMatching(/^raised /)]);
});
