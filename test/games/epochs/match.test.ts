import { describe, expect, test } from "vitest";
import { LocalMatch } from "../../../src/engine/local-match.ts";
import { epochs } from "../../../src/games/epochs/index.ts";
import { total } from "../../../src/games/epochs/rules/counts.ts";
import { INVENTIONS } from "../../../src/games/epochs/rules/figures.ts";
import { SPECTATOR, seated } from "../../../src/sdk/game/viewers.ts";
import { island } from "./fixture.ts";

const open = (seats, seed, options = {}) =>
  new LocalMatch(epochs, options, Array(seats).fill({}), seed);

describe("islands", () => {
  test.each([
    ["normal", 2, 9],
    ["normal", 3, 12],
    ["normal", 4, 16],
    ["small", 2, 4],
    ["small", 4, 8],
    ["large", 4, 22],
  ])("%s for %i has %i sectors, with equal starts joined by land", (size, seats, count) => {
    for (let seed = 0; seed < 25; seed++) {
      const { sectors } = open(seats, `island ${seed}`, { island: size }).level;
      const starts = sectors.filter(({ start }) => start);
      const reached = new Set([starts[0]]);
      for (const { neighbours } of reached) for (const id of neighbours) reached.add(sectors[id]);
      expect(sectors).toHaveLength(count);
      expect(starts).toHaveLength(seats + 2);
      expect(starts.every((start) => reached.has(start))).toBe(true);
      expect(new Set(starts.map(({ elements }) => elements.join())).size).toBe(1);
      expect(reached.size < count).toBe(count > 4);
      expect(sectors.every(({ elements }) => elements.length === 10)).toBe(true);
    }
  });

  test("designs cost their base amount and up to 75% more, and about one in four is terrific", () => {
    const { designs } = open(2, "designs").level;
    for (const [name, { epoch, kind }] of Object.entries(INVENTIONS)) {
      const base = kind === "shield" ? 100 : [3, 3, 4, 4, 8, 12, 12, 16, 1500, 40][epoch];
      const amounts = designs[name].map(({ cost }) => total(cost));
      expect(Math.min(...amounts)).toBe(base);
      expect(Math.max(...amounts)).toBeLessThanOrEqual(base * 1.75);
      expect(designs[name].map(({ cost }) => Object.keys(cost).length)).toEqual([1, 1, 1, 1, 2, 2]);
    }
    const terrific = Object.values(designs)
      .flat()
      .filter((design) => design.terrific);
    expect(Math.abs(terrific.length / 180 - 0.25)).toBeLessThan(0.1);
  });
});

test("a seat that has not chosen after 15 s is given a start", () => {
  const match = open(2, "start");
  const { state, level } = match;
  const sector = level.sectors.findIndex(({ start }) => start);
  const barred = level.sectors.findIndex(({ start }) => !start);
  expect(match.apply(0, { type: "choose", sector: barred })).toEqual({ refused: "no_start" });
  match.apply(0, { type: "choose", sector });
  expect(match.apply(1, { type: "choose", sector })).toEqual({ refused: "taken" });
  while (state.phase === "choosing") match.step();
  expect(state.step).toBe(15);
  expect(state.seats[0].start).toBe(sector);
  expect(state.seats.map(({ start }) => state.sectors[start].tower)).toMatchObject(
    [0, 1].map((owner) => ({ owner, epoch: 0, inside: { men: 20 } })),
  );
  expect(match.apply(0, { type: "choose", sector })).toEqual({ refused: "begun" });
});

test("only a tower's team sees its inside, and an eliminated seat sees none", () => {
  const { state, tower, run } = island({ teams: [0, 1, 0, 0] });
  tower(1, 2);
  run();
  const viewers = [seated(0), seated(1), seated(2), seated(3), SPECTATOR];
  const expected = [true, false, true, false, false];
  const event = { type: "invented", seat: 0, sector: 0, invention: "rock" };
  expect(viewers.map((who) => epochs.view(state, who).sectors[0].tower.inside !== null)).toEqual(
    expected,
  );
  expect(viewers.map((who) => epochs.viewEvent(event, who, state) !== null)).toEqual(expected);
});

test("at the limit, towers decide, then epochs, then HP; allies share a rank", () => {
  const { state, home, rival, tower, run } = island({ minutes: 1, teams: [0, 1, 0] });
  run(59);
  expect(epochs.result(state)).toBeNull();
  run();
  expect(epochs.result(state)).toEqual({ ranks: [1, 1, 1], reason: "limit" });
  rival.buildings.tower.hp--;
  expect(epochs.standing(state)).toEqual([1, 3, 1]);
  rival.epoch = 1;
  expect(epochs.standing(state)).toEqual([2, 1, 2]);
  tower(1, home.owner);
  expect(epochs.standing(state)).toEqual([1, 3, 1]);
});

test("both bots research, build and march, and hard wins", () => {
  const match = new LocalMatch(
    epochs,
    {},
    [{ bot: epochs.bots.hard }, { bot: epochs.bots.easy }],
    "duel",
  );
  const seen = new Set();
  while (!match.result) for (const { type, seat } of match.step()) seen.add(`${type} ${seat}`);
  expect(match.result.ranks).toEqual([1, 2]);
  const expected = ["invented", "advanced", "built", "marched"].flatMap((type) => [
    `${type} 0`,
    `${type} 1`,
  ]);
  expect([...seen]).toEqual(expect.arrayContaining([...expected, "destroyed 1"]));
});

test("hard settles an islet once it has aircraft", () => {
  const match = new LocalMatch(
    epochs,
    { epoch: 6, men: 300 },
    [{ bot: epochs.bots.hard }, {}],
    "air",
  );
  const islet = match.level.sectors.findIndex(({ neighbours }) => neighbours.length === 0);
  while (!match.result && !match.state.sectors[islet].tower) match.step();
  expect(match.state.sectors[islet].tower?.owner).toBe(0);
});
