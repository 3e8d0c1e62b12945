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
