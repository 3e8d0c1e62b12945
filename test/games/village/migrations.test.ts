import { expect, test } from "vitest";
import { LocalMatch } from "../../../src/engine/local-match.ts";
import { village } from "../../../src/games/village/index.ts";

const ADDED_IN_VERSION_3 = [
  "model",
  "armour",
  "bonuses",
  "houses",
  "improves",
  "teams",
  "goal",
  "researched",
];

test("a match of state version 2 becomes what the same set-up gives today", () => {
  const match = new LocalMatch(village, village.options.parse({}), [{}, {}, {}], "stored");
  for (const part of ["state", "level"]) {
    const stored = JSON.stringify(match[part], (key, value) =>
      ADDED_IN_VERSION_3.includes(key) ? undefined : value,
    );
    expect(village.migrations[2][part](JSON.parse(stored))).toEqual(match[part]);
  }
});
