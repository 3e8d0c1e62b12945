import { expect, test } from "vitest";
import { isVisible, looksLikeBot, sameNameAs } from "../../src/engine/group/names.ts";

test.each(["\u200b", "\u3164", "\u2800", " \u00ad\u200d ", "\u0301\u0301"])(
  "%j shows nothing",
  (name) => expect(isVisible(name)).toBe(false),
);

test.each(["Nguyễn Thị Ánh", "李明", "محمد", "Άννα", "👩‍🚀", "–"])("%s is a name", (name) =>
  expect(isVisible(name)).toBe(true),
);

test.each([
  ["Ann", "Ann\u200b"],
  ["Ann", "\u0410nn"],
  ["Ann", " a N N"],
  ["Ben", "\u0412en"],
  ["Ian", "IAN"],
  ["Alice", "AIice"],
  ["Zoë", "Zoe\u0308"],
  ["Tom", "Ｔｏｍ"],
])("%j and %j are the same name", (a, b) => {
  expect([sameNameAs(a)(b), sameNameAs(b)(a)]).toEqual([true, true]);
});

test.each([
  ["Ann", "Anna"],
  ["Zoë", "Zoe"],
  ["Pupil 1", "Pupil 2"],
  ["🦊", "🐼"],
  ["李明", "李朋"],
])("%s and %s differ", (a, b) => expect(sameNameAs(a)(b)).toBe(false));

test("a name that could pass for a bot's is noticed", () => {
  const names = [
    "Hard bot",
    "Hard b\u043et",
    "Hard b\u200bot 2",
    "BOT (schwer)",
    "Abbot",
    "Botond",
  ];
  expect(names.map(looksLikeBot)).toEqual([true, true, true, true, false, false]);
});
