import { expect, test } from "vitest";
import { village } from "../../../src/games/village/index.ts";
import { column, row } from "../../../src/sdk/game/grid.ts";
import { TRIBE } from "./economies.ts";
import { cell, emptyMatch } from "./fixture.ts";

function twoAgainstTwo(options = {}) {
  const field = emptyMatch(TRIBE, { seats: 4, teams: [0, 1, 0, 1], ...options });
  const camps = field.level.homes.map((home, seat) => field.put("camp", home, seat));
  const raze = (seat) => {
    field.state.units[camps[seat]].hp = 0;
    field.run(1);
  };
  return { ...field, camps, raze };
}

test("allies start in neighbouring corners", () => {
  const { homes, size } = twoAgainstTwo().level;
  for (const seat of [0, 1]) {
    const inLine = (axis) => axis(size, homes[seat]) === axis(size, homes[seat + 2]);
    expect(inLine(row) || inLine(column)).toBe(true);
  }
});

test("allies share their sight, but not their orders, and do not fight even when told to", () => {
  const { put, order, run, view, state, camps } = twoAgainstTwo();
  const [pike, friend] = [put("pike", cell(15, 15)), put("pike", cell(16, 15), 2)];
  const spy = put("gatherer", state.units[camps[2]].at + 2, 1);
  order({ type: "attack", units: [pike], at: cell(16, 15), target: friend });
  run(3);
  expect([pike, friend].map((id) => state.units[id].hp)).toEqual([100, 100]);
  expect(view().units).toHaveProperty(String(spy));
  expect(view().units[friend]).not.toHaveProperty("orders");
  expect(view().units).not.toHaveProperty(String(camps[1]));
});

test("a team wins together, even with a seat that has fallen", () => {
  const { raze, state } = twoAgainstTwo();
  raze(0);
  raze(1);
  expect(state.result).toBeNull();
  raze(3);
  expect(state.result).toEqual({ ranks: [1, 3, 1, 3], reason: "conquest" });
});

test("a seat that resigned does not share its team's win", () => {
  const { raze, state, level } = twoAgainstTwo();
  village.resign(state, 0, { level });
  raze(1);
  raze(3);
  expect(state.result.ranks).toEqual([4, 2, 1, 2]);
});

test("at the limit, the worth of a team is added up", () => {
  const { setStock, run, state } = twoAgainstTwo({ ticks: 10 });
  for (const [seat, wood] of [900, 600, 0, 400].entries()) setStock({ wood }, seat);
  run(10);
  expect(state.result).toEqual({ ranks: [3, 1, 3, 1], reason: "limit" });
});

test("a team that holds the goal wins, whatever it is worth", () => {
  const { put, setStock, run, state } = twoAgainstTwo({ goal: { tent: 1, corn: 5 } });
  setStock({ wood: 0, corn: 5 }, 3);
  run(1);
  expect(state.result).toBeNull();
  put("tent", cell(15, 15), 3);
  run(1);
  expect(state.result).toEqual({ ranks: [3, 1, 3, 1], reason: "goal" });
});
