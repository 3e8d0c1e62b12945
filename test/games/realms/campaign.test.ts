import { expect, test } from "vitest";
import { LocalMatch } from "../../../src/engine/local-match.ts";
import { realms } from "../../../src/games/realms/index.ts";
import { isMet, missionAt, missionWithId } from "../../../src/sdk/game/missions.ts";
import { seated } from "../../../src/sdk/game/viewers.ts";

const missionOf = (number) => missionAt(realms.campaign, number);
const passive = { decide: () => ({ commands: [{ type: "endTurn" }] }) };

test("a mission's id is the number that release 0.1.0 stored, however high", () => {
  for (const number of [...Array(80).keys()].map((index) => index + 1).concat(10_000)) {
    const { options, topic } = missionWithId(realms.campaign, String(number));
    expect(realms.options.parse(options).campaign).toBe(number);
    if (number > 10) expect(topic).toBe(number % 2 === 1 ? "siege" : "war");
  }
  for (const id of ["0", "-1", "011", "11.5", "1e3", "", "length"])
    expect(missionWithId(realms.campaign, id)).toBeUndefined();
});

test("a guide starts with its first step, and moves on when the player does what it says", () => {
  const { options, guide } = missionOf(3);
  const local = new LocalMatch(realms, options, [{}], "guide");
  const step = () =>
    guide.find(({ until }) => !isMet(until, realms.campaign.measure(local.view(seated(0))))).text;
  expect(step()).toBe("archery");
  local.apply(0, { type: "research", tech: "archery" });
  expect(step()).toBe("archer");
  local.apply(0, { type: "endTurn" });
  local.apply(
    0,
    realms.legal(local.view(seated(0))).find(({ kind }) => kind === "archer"),
  );
  expect(step()).toBe("towers");
});

test("it begins as tower defence, brings rivals up to hell, and then the waves keep growing", () => {
  const strongest = (number) => missionOf(number).bots[0] ?? null;
  expect([1, 4, 5, 13, 16].map(strongest)).toEqual([null, null, "easy", "hard", "hell"]);
  for (let number = 17; number < 66; number++)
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

test("six missions each teach one people, and leave open what 0.1.0 had opened", () => {
  const taught = [7, 8, 9, 10, 11, 12].map(missionOf).map(({ options, bots }) => {
    const seats = [{}, ...bots.map(() => ({}))];
    return new LocalMatch(realms, options, seats, "people").state.peoples[0];
  });
  expect(taught).toEqual(realms.factions.names);
  expect(missionWithId(realms.campaign, "7").after).toBe("6");
});
