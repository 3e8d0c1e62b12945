// These are quick versions of the targets that test/bench/village-balance.ts measures.
import { describe, expect, test } from "vitest";
import { village } from "../../../src/games/village/index.ts";
import { SHIPPED } from "../../../src/games/village/rules/economy/shipped.ts";
import { Random } from "../../../src/sdk/game/random.ts";
import { FORM_OPTIONS, playMatch, SOLDIERS, winShare } from "./balance.ts";
import { cell, emptyMatch } from "./fixture.ts";

const { easy, hard } = village.bots;

describe("at equal cost", () => {
  test.each([
    ["spearman", "rider"],
    ["rider", "archer"],
    ["archer", "spearman"],
    ["catapult", "archer"],
    ["rider", "catapult"],
    ["spearman", "catapult"],
  ])("%s beats %s", (winner, loser) => {
    expect(winShare([winner], [loser], 6, "test")).toBeGreaterThan(0.6);
  });

  test.each(SOLDIERS)("%s alone beats an even mix at most 60% of the time", (name) => {
    for (const mix of [SOLDIERS, SOLDIERS.slice(0, 3)])
      expect(winShare([name], mix, 16, "test")).toBeLessThanOrEqual(0.6);
  });
});

test("hard bots pass through the ages, and one razes the other within 960 ticks", () => {
  const { reason, ticks, ages, made, ranks } = playMatch([hard, hard], "test");
  const winner = ranks.indexOf(1);
  expect(reason).toBe("conquest");
  expect(ticks).toBeLessThanOrEqual(960);
  expect(ages[winner].map((tick) => Math.round(tick / 60))).toEqual([
    3,
    expect.toBeOneOf([6, 7, 8]),
  ]);
  expect([...made[winner]]).toEqual(
    expect.arrayContaining([...SOLDIERS, "house", "farm", "sharp_axes", "steel_blades"]),
  );
});

test("easy leaves a newcomer four minutes, and then attacks", () => {
  const { firstFight } = playMatch([null, easy], "test", { ...FORM_OPTIONS, ticks: 600 });
  expect(firstFight).toBeGreaterThan(240);
  expect(firstFight).toBeLessThan(300);
});

test("bots play the same match when every unit has another name", () => {
  const names = SHIPPED.ages
    .match(/\[units\]([^#]*)/)[1]
    .trim()
    .split(/\s+/);
  const economy = names.reduce(
    (text, name, index) =>
      text.replace(
        new RegExp(`(?<!(behaviour|model)=)\\b${name.replace("_", "[_ ]")}\\b`, "g"),
        `unit${index}`,
      ),
    SHIPPED.ages,
  );
  const [renamed, original] = [economy, "ages"].map(
    (text) => playMatch([hard, easy], "test", { ...FORM_OPTIONS, economy: text, ticks: 300 }).match,
  );
  expect(renamed.level.economy.kinds.map(({ name }) => name)).toEqual(
    names.map((_, index) => `unit${index}`),
  );
  expect(renamed.state).toEqual(original.state);
});

test.each([
  ["rider", "spearman"],
  ["archer", "rider"],
  ["spearman", "archer"],
])("hard remembers a %s army that has left its sight, and hires only the %s", (seen, counter) => {
  const { put, state, level, view, kind, setStock } = emptyMatch("ages", { seats: 2 });
  const buildings = ["town_hall", "barracks", "archery_range", "stable", ...Array(8).fill("house")];
  for (const [index, name] of buildings.entries()) put(name, cell(2 + 2 * index, 2));
  for (const name of ["spearman", "archer", "rider"])
    for (let count = 0; count < 5; count++) put(name, cell(20, 20));
  state.villages[0].researched = [kind("town_age")];
  state.tick = 400;
  setStock({ wood: 5000, food: 5000, gold: 5000, stone: 5000 });
  const decide = (memory) =>
    hard.decide({ view: view(), level, seat: 0, random: Random.seeded("test"), memory });
  const enemies = Array.from({ length: 10 }, () => put(seen, cell(24, 20), 1));
  const { memory } = decide(null);
  for (const id of enemies) delete state.units[id];
  const hired = (decision) =>
    decision.commands.flatMap((command) => SOLDIERS.filter((name) => command.kind === kind(name)));
  expect(hired(decide(memory))).toEqual([counter]);
  expect(hired(decide(null))).toHaveLength(3);
});
