import { expect, test } from "vitest";
import { format } from "../../src/sdk/game/text.ts";

const messages = { price: "{name} costs {count|# star|# stars}", wolf: "A wolf" };

test.each([
  [{ name: { key: "wolf" }, count: 1 }, "A wolf costs 1 star"],
  [{ name: "{count} $&", count: 0 }, "{count} $& costs 0 stars"],
])("%j", (params, sentence) => {
  expect(format(messages, "price", params)).toBe(sentence);
});

test("a key that every object has is no message", () => {
  expect(format(messages, "constructor")).toBeUndefined();
});
