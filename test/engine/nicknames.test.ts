import { expect, test } from "vitest";
import { nickname } from "../../src/engine/classroom/nicknames.ts";
import { Random } from "../../src/sdk/game/random.ts";

test.each([
  [undefined, "Brave Otter"],
  ["constructor", "Brave Otter"],
  ["de", "Flinker Fuchs"],
  ["fr", "Renard Malin"],
  ["nl", "Dappere Das"],
  ["zh", "勇敢的熊猫"],
])("the locale %s has 576 nicknames without accents, such as %s", (locale, example) => {
  const random = Random.seeded("nicknames");
  const names = new Set(Array.from({ length: 8000 }, () => nickname(random, locale, () => false)));
  expect(names.size).toBe(576);
  expect(names).toContain(example);
  expect([...names].filter((name) => name !== name.normalize("NFD"))).toEqual([]);
});
