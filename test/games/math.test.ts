import * as fc from "fast-check";
import { expect, test } from "vitest";
import { atan2, cbrt, cos, hypot, power, sin } from "../../src/sdk/game/math.ts";

const portable = { sin, cos, cbrt, atan2, hypot };

/** Counts the doubles from one number to the other. */
function ulpsBetween(a, b) {
  if (Object.is(a, b)) return 0;
  const [first, second] = new BigInt64Array(new Float64Array([a, b]).buffer);
  return Math.abs(Number(first - second));
}

// The expected values were computed with 120 bits of precision and then rounded.
test.each([
  [1, 0.8414709848078965, 0.5403023058681398],
  [Math.PI, 1.2246467991473532e-16, -1],
  [355, -3.014435335948845e-5, -0.999999999545659],
  [1e6, -0.34999350217129294, 0.9367521275331447],
  [1e22, -0.8522008497671888, 0.523214785395139],
  // Of all doubles, this one lies nearest to a multiple of pi / 2.
  [5.319372648326541e255, 1, -4.687165924254628e-19],
  [Number.MAX_VALUE, 0.004961954789184062, -0.9999876894265599],
])("the sine and cosine of %d are correctly rounded", (angle, sine, cosine) => {
  expect([sin(angle), cos(angle)]).toEqual([sine, cosine]);
  expect([sin(-angle), cos(-angle)]).toEqual([-sine, cosine]);
});

test("results that a double can hold are exact", () => {
  expect([sin(Math.PI / 2), cos(0), atan2(1, 1), atan2(0, -1)]).toEqual([
    1,
    1,
    Math.PI / 4,
    Math.PI,
  ]);
  expect([hypot(3, -4), hypot(3 * 2 ** 1000, 4 * 2 ** 1000)]).toEqual([5, 5 * 2 ** 1000]);
  expect([power(-3, 3), power(7, 0)]).toEqual([-27, 1]);
  for (let root = -100; root <= 100; root++) expect(cbrt(root ** 3)).toBe(root);
});

const SPECIAL = [0, -0, Number.MIN_VALUE, Infinity, -Infinity, Number.NaN];

test.each(Object.keys(portable))("%s treats zeros, infinities and NaN as Math does", (name) => {
  for (const a of SPECIAL) {
    for (const b of [...SPECIAL, 2, -2])
      expect(portable[name](a, b), `${a}, ${b}`).toBe(Math[name](a, b));
  }
});

const share = fc.integer({ min: -(2 ** 52), max: 2 ** 52 }).map((whole) => whole / 2 ** 52);
const RANGES = {
  "a few turns": fc.noBias(share).map((x) => 20 * x),
  "two million": fc.noBias(share).map((x) => 2e6 * x),
  "multiples of a quarter turn": fc.nat(2e6).map((count) => (count * Math.PI) / 2),
  "every double": fc.noBias(fc.double()),
};

// Math is itself up to 1 ulp off, and its `hypot` up to 2.
test.each(Object.entries(RANGES))("results agree with Math over %s", async (_, number) => {
  const agrees = fc.property(number, number, (a, b) =>
    Object.entries(portable).every(
      ([name, compute]) =>
        ulpsBetween(compute(a, b), Math[name](a, b)) <= (name === "hypot" ? 2 : 1),
    ),
  );
  await fc.assert(agrees, { seed: 1, numRuns: 5000 });
});
