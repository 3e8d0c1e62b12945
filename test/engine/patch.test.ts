import * as fc from "fast-check";
import { expect, test } from "vitest";
import { canonical, clone, sharingWriter } from "../../src/sdk/game/json.ts";
import { applyPatch, diff, sharingDiff } from "../../src/sdk/game/patch.ts";

const wire = (value) => (value === undefined ? value : JSON.parse(JSON.stringify(value)));

const key = fc.constantFrom("a", "b", "0", "length", "__proto__", "constructor");
const { value } = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 4 },
    fc.constantFrom(null, true, 0, 1, "", "x"),
    fc.array(tie("value"), { maxLength: 2 }),
    fc.dictionary(key, tie("value"), { maxKeys: 3 }),
  ),
}));

test("a patch turns one value into another, also after a trip through JSON, and leaves the first alone", async () => {
  const property = fc.property(value.map(wire), value.map(wire), (before, after) => {
    const untouched = clone(before);
    expect(canonical(applyPatch(before, wire(diff(before, after))))).toBe(canonical(after));
    expect(canonical(before)).toBe(canonical(untouched));
    expect(diff(before, untouched)).toBeUndefined();
  });
  await fc.assert(property, { seed: 1, numRuns: 3000 });
});

test("values that share parts get the patches and the text that each would get alone", async () => {
  const parts = fc.array(value.map(wire), { minLength: 4, maxLength: 4 });
  const property = fc.property(parts, ([a, b, c, d]) => {
    const replies = [a, b, a, c].flatMap((one) =>
      [d, b].map((other) => ({ one, gone: undefined, view: { one, other } })),
    );
    const shared = sharingDiff();
    const write = sharingWriter(2);
    for (const before of replies) {
      expect(write(before)).toBe(JSON.stringify(before));
      for (const after of replies) expect(shared(before, after)).toEqual(diff(before, after));
    }
  });
  await fc.assert(property, { seed: 1, numRuns: 100 });
});

test.each([
  [{ a: 1, b: 2 }, { a: 1, b: 3 }, { b: 3 }],
  [{ a: 1, b: 2 }, { a: 1 }, { b: [] }],
  [{ a: 1 }, { a: { c: null } }, { a: [{ c: null }] }],
  [[1, 2], [1, 3], { 1: 3 }],
  [[1, 2], [1], [[1]]],
])("the patch from %j to %j is %j", (before, after, patch) => {
  expect(diff(before, after)).toEqual(patch);
});
