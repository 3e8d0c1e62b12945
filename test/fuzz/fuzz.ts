// Runs a check on generated inputs: a few with a fixed seed, or in `npm run fuzz` many with new seeds.
import * as fc from "fast-check";
import { expect, test } from "vitest";

export const IS_LONG = import.meta.env.MODE === "long";
/** The long form repeats each test with new seeds for this many milliseconds. */
const LONG_TIME = 120_000;

const newSeed = () => crypto.getRandomValues(new Int32Array(1))[0];

/**
 * `check` throws at a fault, and otherwise returns whether the input was accepted. Some inputs must be
 * accepted and some refused, or half of the check would never run.
 */
export function fuzz(title, inputs, cases, check) {
  test(title, IS_LONG ? { timeout: 0 } : {}, async () => {
    const end = performance.now() + LONG_TIME;
    let [tried, accepted] = [0, 0];
    let slowest = { ms: 0 };
    const property = fc.asyncProperty(inputs, async (input) => {
      const start = performance.now();
      if (await check(input)) accepted++;
      const ms = Math.round(performance.now() - start);
      if (ms >= slowest.ms) slowest = { ms, input };
    });
    do {
      await fc.assert(property, { seed: IS_LONG ? newSeed() : 1, numRuns: cases });
      tried += cases;
    } while (IS_LONG && performance.now() < end);
    expect(accepted).toBeGreaterThan(tried / 50);
    expect(accepted).toBeLessThan(tried);
    const shown = JSON.stringify(slowest.input);
    console.log(
      `${tried} cases, ${accepted} accepted. The slowest took ${slowest.ms} ms,`,
      `with ${shown.length} characters: ${shown.slice(0, 100)}`,
    );
  });
}

/** A message must be finished text, in which no parameter is missing. */
export function expectSentence(message) {
  expect(message).toMatch(/\S \S/);
  expect(message).not.toMatch(/\{[a-z]+[}|]|\[object /);
}

/** A line must be one that the text has. */
export function expectLineOf(text, line) {
  expect(line).toBeGreaterThanOrEqual(1);
  expect(line).toBeLessThanOrEqual(text.split(/\r\n|[\n\r\v\f\u0085\u2028\u2029]/).length);
}

/** A state is stored as JSON, which would turn a number that is not finite into null. */
export function expectStorable(state) {
  JSON.stringify(state, (key, value) => {
    if (typeof value === "number" && !Number.isFinite(value)) expect.fail(`${key} is ${value}`);
    return value;
  });
}
