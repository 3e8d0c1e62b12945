import { expect, test } from "vitest";
import { gameText, translation } from "../../src/sdk/board/text/catalogue.ts";
import { fill, format } from "../../src/sdk/game/text.ts";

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

test.each([
  ["en", "{count|# star|# stars}", [0, 1, 1.5, 2], "0 stars, 1 star, 1.5 stars, 2 stars"],
  ["fr", "{count|# tour|# tours}", [0, 1, 2, 1e6], "0 tour, 1 tour, 2 tours, 1000000 tours"],
  ["zh", "{count|# 颗星}", [0, 1, 2], "0 颗星, 1 颗星, 2 颗星"],
  [
    "pl",
    "{count|# gwiazda|# gwiazdy|# gwiazd|# gwiazdy}",
    [0, 1, 2, 5, 12, 22, 1.5],
    "0 gwiazd, 1 gwiazda, 2 gwiazdy, 5 gwiazd, 12 gwiazd, 22 gwiazdy, 1.5 gwiazdy",
  ],
])(
  "a sentence in %s follows that language's plural rules",
  (language, sentence, counts, expected) => {
    expect(counts.map((count) => fill(sentence, { count }, language)).join(", ")).toBe(expected);
  },
);

test("a sentence that falls back to English follows English plural rules", () => {
  translation.value = { language: "fr", messages: { "toy:turns": "{count|# tour|# tours}" } };
  const say = gameText("toy", { turns: "{count|# turn|# turns}", stars: "{count|# star|# stars}" });
  expect([say("turns", { count: 0 }), say("stars", { count: 0 })]).toEqual(["0 tour", "0 stars"]);
});
