// These tests cover the missions, and the options that missions are built from.
import { expect, test } from "vitest";
import { LocalMatch } from "../../../src/engine/local-match.ts";
import { village } from "../../../src/games/village/index.ts";
import { buildingCells, siteFault } from "../../../src/games/village/rules/map/sites.ts";
import { seated } from "../../../src/sdk/game/viewers.ts";
import { FORM_OPTIONS, playMission } from "./balance.ts";

const optionsWith = (options) => village.options.parse({ ...FORM_OPTIONS, ...options });
const start = (options, seats) =>
  new LocalMatch(village, optionsWith(options), Array(seats).fill({}), "start");

test.each(village.campaign.missions)("hard wins mission $id", (mission) => {
  expect(playMission(mission, village.bots.hard, "test").stars).toBeGreaterThan(0);
});

test("a lone seat that misses its goal loses", () => {
  expect(start({ goal: { house: 1 }, ticks: 10 }, 1).playOut()).toMatchObject({
    ranks: [2],
    reason: "limit",
  });
});

test("a head start adds stock, units and research for its seat alone", () => {
  const match = start({ headStarts: [{}, { wood: 5, archer: 2, house: 1, town_age: 1 }] }, 3);
  const views = [0, 1, 2].map((seat) => match.view(seated(seat)));
  expect(views.map(({ me }) => [me.stock[0], me.population.used, me.population.room])).toEqual([
    [200, 3, 8],
    [205, 5, 14],
    [200, 3, 8],
  ]);
  expect(views[0].ages).toEqual([0, 1, 0]);
});

test("the largest head starts find a proper site for every building on the smallest map", () => {
  const { state, level } = start({ headStarts: Array(4).fill({ house: 20 }) }, 4);
  const cells = buildingCells(level, Object.values(state.units));
  expect(cells).toHaveLength(84);
  expect(
    cells.filter((one, index) => siteFault(level, {}, cells.toSpliced(index, 1), one)),
  ).toEqual([]);
});

test("the option `waves` sets when the invaders come, and how many", () => {
  const match = start({ waves: { first: 5, every: 10, perSeat: 3 } }, 1);
  const waves = Array.from({ length: 15 }, () => match.step()).flatMap((events, index) =>
    events.filter(({ type }) => type === "wave").map(({ count }) => [index + 1, count]),
  );
  expect(waves).toEqual([
    [5, 3],
    [15, 6],
  ]);
});

test.each([
  [{ goal: { dragon: 1 } }, "unknown_name"],
  [{ headStarts: [{ constructor: 1 }] }, "unknown_name"],
  [{ goal: { town_age: 2 } }, "researched_once"],
  [{ headStarts: [{ house: 21 }] }, "large_head_start"],
  [{ headStarts: [{ archer: 97 }] }, "large_head_start"],
])("%j is refused", (options, refused) => {
  expect(village.checkSetup(optionsWith(options), 2)).toMatchObject({ refused });
});
