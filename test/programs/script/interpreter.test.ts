import { expect, test } from "vitest";
import { play } from "./toy.ts";

test.each([
  ["", []],
  ["print 1 + 2 * 3; print (1 + 2) * 3; print 8 / 4 / 2; print 8 - 4 - 2;", [7, 9, 1, 2]],
  ["a := 3; print a-1; print - -a; print +a; print -0;", [2, 3, 3, 0]],
  ["print twice 2 + 1; print twice -twice 2; print sqrt(16) + sin(0) + cos(0);", [5, -8, 5]],
  ["print 1 < 2 == true; print true || false && false; print !true == false;", [true, false, true]],
  ["print false && unset; print true || 1 / 0;", [false, true]],
  ["print self == self; print null != 0; print 1 == true; print self;", [true, true, false, "me"]],
  ["if true if false print 1; else print 2;", [2]],
  ["workMore := 1; größe := 2; constructor := 3; print workMore + größe + constructor;", [6]],
  ["move := 1; move := move == 1; print move;", [true]],
  ["def f print 1; def f: print 2; def none {} invoke none; invoke f;", [2]],
  ["def f { print 1; break; print 2; } while true { invoke f; break; } print 3;", [1, 3]],
  ["def f { while true break; print 1; } invoke f;", [1]],
  ["def f if n < 200 { n := n + 1; invoke f; } n := 1; invoke f; print n;", [200]],
])("%j prints %j", (source, prints) => {
  expect(play(source)).toMatchObject({ prints, outcomes: ["completed"] });
});

test.each([
  ["print toString;", "The variable “toString” has no value yet."],
  ["def f {} f := 1;", "“f” is a procedure, so it cannot be given a value."],
  ["invoke f;", "There is no procedure called “f”."],
  ["if true break;", "“break” is outside every loop and procedure."],
  ["while 1 {}", "“while” needs true or false, but got a number."],
  ["print 1 + null;", "“+” needs a number, but got null."],
  ["print true && self;", "“&&” needs true or false, but got an object."],
  ["print 1 / 0;", "The result is not a finite number. Did you divide by zero?"],
  ["print sqrt(-1);", "The result is not a finite number. Did you divide by zero?"],
  ["def f invoke f; invoke f;", "Procedures were invoked more than 200 deep."],
])("%j is an error at its line", (source, sentence) => {
  expect(play(`\n${source}`)).toMatchObject({
    outcomes: ["error"],
    notes: [`Line 2: ${sentence}`],
  });
});

test("it resumes inside loops and procedures, and repeats nothing", () => {
  const source = `
    def inner { j := 0; while j < 2 { if fuel >= 0 { print i * 10 + j; work 6; } j := j + 1; } }
    def outer { invoke inner; print -i; }
    i := 1; while i < 3 { invoke outer; i := i + 1; }`;
  expect(play(source, { turns: 4 })).toMatchObject({
    prints: [10, 11, -1, 20, 21, -2],
    outcomes: ["suspended", "suspended", "suspended", "completed"],
  });
});

test("an enclosing condition is not tested again", () => {
  expect(play("work 6; if fuel < 5 { work 6; print 1; }", { turns: 2 }).prints).toEqual([1]);
});

test("a stored position is the statement's number in the source", () => {
  const { memory } = play("def f { print 1; { work 99; } } if true { invoke f; } print 2;");
  expect(memory).toEqual({ at: 1, returns: [4], variables: {} });
});

test("after its end or an error a program starts afresh", () => {
  for (const source of ["x := 1; print x;", "x := 1; print x; print y;"])
    expect(play(source, { turns: 2 })).toMatchObject({ prints: [1, 1], memory: null });
  expect(play("x := 1;").memory).toBeNull();
});

test("an endless loop is paused at 1,000 statements, and 200 prints are kept", () => {
  const { prints, notes, outcomes } = play("n := 0; while true { n := n + 1; print n; }");
  expect(outcomes).toEqual(["suspended"]);
  expect([prints.length, prints.at(-1)]).toEqual([200, 333]);
  expect(notes).toEqual(["Line 1: Paused after 1000 statements. It carries on here next time."]);
  expect(play("x := 1;".repeat(1000)).outcomes).toEqual(["completed"]);
  expect(play(`while true x := 0${"+1".repeat(9000)};`).notes[0]).toContain("50000 calculations");
});

test("a refused action is noted once, and the program goes on", () => {
  const { notes, prints } = play("n := 0; while n < 9 { bump; n := n + 1; } print n;");
  expect([notes, prints]).toEqual([["Line 1: bumped"], [9]]);
});

test("a game can pause after each action and repeat the program with its variables", () => {
  const { prints, memory } = play("print 1; rest; x := 2; print x;", { turns: 2, repeats: true });
  expect([prints, memory.variables]).toEqual([[1, 2, 1], { x: 2 }]);
  expect(play("", { repeats: true }).outcomes).toEqual(["completed"]);
});

test("a program that repeats and never acts is told so, and one in a loop is told that", () => {
  expect(play("x := 1;", { repeats: true }).notes[0]).toContain("never reached an action");
  expect(play("rest; while true {}", { repeats: true, turns: 2 }).notes[0]).toContain(
    "Paused after",
  );
});

test("an object is stored once, however many variables hold it", () => {
  const { memory, prints } = play(
    "a := self; b := self; rest; print a == b; a := 1; rest; print a; rest;",
    { turns: 3 },
  );
  expect([prints, memory.objects, memory.holders]).toEqual([
    [true, 1],
    [{ id: 1, kind: "object" }],
    { b: 0 },
  ]);
  expect(play("a := self; b := self; rest;").memory).toMatchObject({
    objects: [{ id: 1 }],
    holders: { a: 0, b: 0 },
  });
});

test("1,000 variables are kept from one run to the next, and no more", () => {
  const assigning = (count) =>
    `${Array.from({ length: count }, (_, n) => `v${n} := ${n};`).join("")} rest; print v999;`;
  expect(play(assigning(1000), { turns: 3 }).prints).toEqual([999]);
  expect(play(assigning(1001), { turns: 2 }).notes.at(-1)).toContain("More than 1000 variables");
});

test("a note quotes only the start of a very long name", () => {
  const [note] = play(`print ${"v".repeat(30_000)};`).notes;
  expect(note).toBe(`Line 1: The variable “${"v".repeat(400)}” has no value yet.`);
});
