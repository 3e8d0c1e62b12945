import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { beasts } from "../../../src/games/beasts/index.ts";
import { play } from "./fixture.ts";

const programs = readFileSync(new URL("course.py.txt", import.meta.url), "utf8")
  .split(/^## /m)
  .slice(1)
  .map((part) => [part.slice(0, part.indexOf("\n")), part.slice(part.indexOf("\n") + 1)]);

const RUN_EACH = `
import contextlib, io, json, sys
outputs = []
for source in json.load(sys.stdin):
    with contextlib.redirect_stdout(io.StringIO()) as printed:
        exec(source, {"__name__": "__main__"})
    outputs.append(printed.getvalue())
print(json.dumps(outputs))`;
const input = JSON.stringify(programs.map(([, source]) => source));
const expected = JSON.parse(execFileSync("python3", ["-c", RUN_EACH], { input, encoding: "utf8" }));

test("the course has at least 60 programs", () => {
  expect(programs.length).toBeGreaterThanOrEqual(60);
});

test.each(programs.map((program, index) => [...program, expected[index]]))(
  "%s prints what python3 prints",
  (_name, source, text) => {
    const { printed, sentences } = play("python", source, 1, {
      game: { ...beasts, fuel: 3_000_000 },
    });
    expect({ text: printed.map((line) => `${line}\n`).join(""), sentences }).toEqual({
      text,
      sentences: [],
    });
  },
);
