import { expect, test } from "vitest";
import { LocalMatch } from "../../../src/engine/local-match.ts";
import { realms } from "../../../src/games/realms/index.ts";
import { missionOf } from "../../../src/games/realms/rules/campaign.ts";

const passive = { decide: () => ({ commands: [{ type: "endTurn" }] }) };

test("every mission is a valid match and has its text, however high its number", () => {
  for (const number of [...Array(80).keys()].map((index) => index + 1).concat(10_000)) {
    const { idea, rivals, options } = missionOf(number);
    expect(realms.options.parse(options).campaign).toBe(number);
    expect(rivals.length).toBeLessThan(realms.seats.max);
    expect(Object.keys(realms.bots)).toEqual(expect.arrayContaining(rivals));
    expect(realms.messages).toHaveProperty([`campaign.${idea}`]);
    expect(realms.messages).toHaveProperty([`campaign.${idea}.about`]);
  }
});

test("it begins as tower defence, brings rivals up to hell, and then the waves keep growing", () => {
  const strongest = (number) => missionOf(number).rivals[0] ?? null;
  expect([1, 4, 5, 7, 10].map(strongest)).toEqual([null, null, "easy", "hard", "hell"]);
  for (let number = 11; number < 60; number++)
    expect(missionOf(number + 2).options.firstWave).toBeGreaterThan(
      missionOf(number).options.firstWave,
    );
});

test("the tutorial is won by following the hints, and mostly lost by doing nothing", () => {
  const wins = (bot) =>
    [...Array(20).keys()].filter(
      (seed) =>
        new LocalMatch(realms, missionOf(1).options, [{ bot }], `tutorial${seed}`).playOut()
          .ranks[0] === 1,
    ).length;
  expect(wins(realms.bots.hard)).toBe(20);
  expect(wins(passive)).toBeLessThan(10);
});
