import { describe, expect, test } from "vitest";
import { village } from "../../../src/games/village/index.ts";
import { SPECTATOR } from "../../../src/sdk/game/viewers.ts";
import { COURSE, MOON } from "./economies.ts";
import { cell, emptyMatch } from "./fixture.ts";

function twoRoots(options?: object) {
  const game = emptyMatch(MOON, { seats: 2, ...options });
  const [own, other] = [game.put("dome", cell(3, 3)), game.put("dome", cell(28, 28), 1)];
  return { ...game, own, other };
}

describe("fights", () => {
  test("attacks are simultaneous, so equal soldiers die in the same tick", () => {
    const { put, run, all } = twoRoots();
    put("drone", cell(15, 15));
    put("drone", cell(17, 15), 1);
    run(5);
    expect(all("drone").map(({ hp }) => hp)).toEqual([10, 10]);
    run(1);
    expect(all("drone")).toEqual([]);
  });

  test("a tower strikes within its range, soldiers first", () => {
    const { put, run, state } = twoRoots();
    put("laser", cell(15, 15));
    const ids = [put("robot", cell(16, 15), 1), put("drone", cell(18, 15), 1)];
    const far = put("robot", cell(10, 15), 1);
    run(1);
    expect(ids.map((id) => state.units[id].hp)).toEqual([30, 40]);
    run(10);
    expect([...ids, far].map((id) => state.units[id]?.hp)).toEqual([undefined, undefined, 30]);
  });
});

test("fog hides a rival's units; a building once seen is remembered", () => {
  const { put, run, order, view, match, other } = twoRoots();
  const robot = put("robot", cell(26, 26), 1);
  const scout = put("robot", cell(18, 28));
  run(1);
  expect([view().units[robot], view().landmarks]).toEqual([undefined, {}]);
  order({ type: "move", units: [scout], to: cell(24, 28) });
  run(2);
  expect(view().units[robot]).toMatchObject({ owner: 1 });
  expect(view().units[robot]).not.toHaveProperty("orders");
  order({ type: "move", units: [scout], to: cell(12, 28) });
  run(4);
  expect(view().units[other]).toBeUndefined();
  expect(view().landmarks[other].at).toBe(cell(28, 28));
  expect(match.view(SPECTATOR)).toMatchObject({ me: null });
  expect(match.view(SPECTATOR).units).toEqual({});
});

describe("modes", () => {
  test.each([
    ["medieval", 2, "conquest"],
    ["medieval", 1, "defence"],
    ["woodcutters", 2, "prosperity"],
  ])("%s with %i seats defaults to %s", (economy, seats, mode) => {
    expect(emptyMatch(economy, { seats }).level.mode).toBe(mode);
  });

  test.each([
    [{ mode: "conquest" }, 1, "needs_rivals"],
    [{ economy: COURSE, mode: "defence" }, 2, "needs_soldiers"],
    [{ economy: "medeival" }, 2, "unknown_economy"],
    [{ economy: COURSE.replace("racine", "") }, 2, "bad_economy"],
  ])("set-up %# is refused", (options, seats, refused) => {
    expect(village.checkSetup(village.options.parse(options), seats).refused).toBe(refused);
  });

  test("conquest: a village falls with its last root", () => {
    const { put, order, match, all, other } = twoRoots();
    put("greenhouse", cell(20, 5), 1);
    order({ type: "attack", units: [put("drone", cell(5, 5))], at: cell(28, 28), target: other });
    expect(match.playOut()).toEqual({ ranks: [1, 2], reason: "conquest" });
    expect(all("greenhouse")).toEqual([]);
  });

  test("defence: waves raze the unguarded, and one root left standing wins for all", () => {
    expect(twoRoots({ mode: "defence", ticks: 100 }).match.playOut()).toEqual({
      ranks: [2, 2],
      reason: "overrun",
    });
    const { put, match, state } = twoRoots({ mode: "defence", ticks: 100 });
    for (const at of [cell(8, 6), cell(6, 8), cell(8, 8)]) put("laser", at);
    expect(match.playOut()).toEqual({ ranks: [1, 1], reason: "limit" });
    expect(state.villages.map(({ fell }) => fell === null)).toEqual([true, false]);
  });

  test("prosperity: worth is the stock and the price of all that is owned", () => {
    const { put, setStock, match, view } = twoRoots({ mode: "prosperity", ticks: 10 });
    setStock({ ice: 129 });
    put("hangar", cell(20, 20), 1);
    expect(match.playOut()).toEqual({ ranks: [2, 1], reason: "limit" });
    expect([view(0).me.worth, view(1).me.worth]).toEqual([229, 230]);
  });
});
