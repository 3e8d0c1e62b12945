// Checks the bundles for browser features that the bundler cannot rewrite and the type checker cannot see.
import { globSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";

test("no bundle uses what Safari 16.0 lacks", () => {
  const lacking =
    /\(\?<[=!]|color-mix\(|light-dark\(|AbortSignal\.any|URL\.(canParse|parse)\(|new OffscreenCanvas/;
  const bundles = globSync("public/assets/**/*.{js,css}");
  expect(bundles.length).toBeGreaterThan(5);
  // Zod asks whether the function exists before it calls it.
  const guarded = 'typeof URL.canParse=="function"?URL.canParse(';
  const unguarded = (file) => readFileSync(file, "utf8").replaceAll(guarded, "");
  expect(bundles.filter((file) => lacking.test(unguarded(file)))).toEqual([]);
});

test("no file that a browser can load holds the puzzles' solutions", () => {
  const { inputs } = JSON.parse(readFileSync("dist/client-meta.json", "utf8"));
  const modules = Object.keys(inputs).filter((path) => path.startsWith("src/games/"));
  expect(modules).toContain("src/games/beasts/puzzles/index.ts");
  expect(modules.filter((path) => path.endsWith("solutions.ts"))).toEqual([]);
  // The program worker is built apart, so the files are also searched for a line of each game's solutions.
  const lines = ["go(24 - steps.pop())", "turn(angles[gap - 7])"];
  const holds = (file) => lines.filter((line) => readFileSync(file, "utf8").includes(line));
  expect(holds("dist/worker.js")).toEqual(lines);
  expect(globSync("public/**/*.{js,json,html,map}").flatMap(holds)).toEqual([]);
});
