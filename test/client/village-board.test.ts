import { describe, expect, test } from "vitest";
import { LocalMatch } from "../../src/engine/local-match.ts";
import { Looks } from "../../src/games/village/board/looks.ts";
import { offersOf, remediesFor } from "../../src/games/village/board/offers.ts";
import { sitesFor } from "../../src/games/village/board/orders.ts";
import {
  crewSizes,
  depositFor,
  makerFor,
  workerFor,
} from "../../src/games/village/board/staffing.ts";
import { village } from "../../src/games/village/index.ts";
import { isPersonModel, MODEL_NAMES } from "../../src/games/village/rules/economy/models.ts";
import { distance } from "../../src/sdk/game/grid.ts";
import { COURSE, MOON } from "../games/village/economies.ts";

function start(economy) {
  const match = new LocalMatch(village, { economy }, [{}, {}], "board");
  const { level } = match;
  const indexIn = (list) => (name) => list.findIndex((one) => one.name === name);
  return {
    match,
    level,
    view: () => match.view({ seat: 0, omniscient: false }),
    kind: indexIn(level.economy.kinds),
    resource: indexIn(level.economy.resources),
  };
}

function modelsOf(text) {
  const { economy } = start(text).level;
  const named = ({ name }, kind) => [
    name,
    Looks.of(economy).modelOf(kind).name.replace("village ", ""),
  ];
  return Object.fromEntries(economy.kinds.map(named));
}

describe("an economy's models", () => {
  test("come from the words in its names, or else from what a unit does", () => {
    expect(modelsOf(COURSE)).toMatchObject({
      chateau: "castle",
      scierie: "sawmill plaster",
      carriere: "quarry plaster",
      mine_or: "mine #ffc933 plaster",
    });
    expect(modelsOf(MOON)).toMatchObject({
      dome: "hall plaster",
      greenhouse: "farm plaster",
      drone: "archer",
      laser: "tower plaster",
    });
  });

  test("can be named, and each name gives a different model", () => {
    const shown = MODEL_NAMES.map((model) => {
      const name = isPersonModel(model) ? "drone" : "hangar";
      return modelsOf(MOON.replace(`name=${name} `, `name=${name} model=${model} `))[name];
    });
    expect(new Set(shown).size).toBe(MODEL_NAMES.length);
  });

  test("change with each age", () => {
    const { level, kind } = start("ages");
    const houses = [0, 1, 2].map((age) => Looks.of(level.economy).modelOf(kind("house"), age));
    expect(new Set(houses).size).toBe(3);
  });

  test("give no two of 12 resources the same icon", () => {
    const { economy } = start(
      MOON.replace("air.100", "air wood timber planks a b c d gold coins e"),
    ).level;
    expect(new Set(Looks.of(economy).resources.map(({ icon }) => icon)).size).toBe(12);
  });
});

test("a resource gets the idle workers first, then one of the largest crew, and never a builder", () => {
  const { match, level, view, kind, resource } = start("ages");
  const send = (name) => {
    const at = depositFor(level, view(), resource(name));
    const unit = workerFor(level, view(), at);
    if (unit !== undefined) match.apply(0, { type: "harvest", units: [unit], at });
    return crewSizes(level, view());
  };
  const workers = Object.values(view().units).length - 1;
  for (let sent = 1; sent < workers; sent++) send("wood");
  expect(send("food")).toEqual([workers - 1, 1, 0, 0]);
  expect(send("gold")).toEqual([workers - 2, 1, 1, 0]);

  const house = { unit: makerFor(level, view(), kind("house"), []), kind: kind("house") };
  const [site] = sitesFor(level, view(), house);
  expect(distance(level.size, site, level.homes[0])).toBeGreaterThan(2);
  match.apply(0, { type: "produce", ...house, at: site });
  for (let sent = 0; sent < workers; sent++) send("stone");
  expect(crewSizes(level, view())[resource("stone")]).toBe(workers - 1);
  expect(view().units[house.unit].orders[0]).toMatchObject({ type: "produce", at: site });
});

test("an offer leads to what it lacks", () => {
  const { match, level, view, kind, resource } = start("ages");
  const remedies = (name) => {
    const offers = offersOf(level, view(), view().me, []);
    return remediesFor(
      level,
      view(),
      view().me,
      offers,
      offers.find((offer) => offer.kind === kind(name)),
    );
  };
  expect(remedies("house")).toEqual([]);
  expect(remedies("spearman")).toEqual([{ make: kind("barracks") }]);
  expect(remedies("stable")).toEqual([{ make: kind("town_age") }]);
  match.state.villages[0].stock.fill(0);
  expect(remedies("house")).toEqual([{ harvest: resource("wood") }]);

  match.state.villages[0].stock.fill(9000);
  const hiring = {
    type: "produce",
    unit: makerFor(level, view(), kind("villager"), []),
    kind: kind("villager"),
  };
  while (!match.apply(0, hiring).refused);
  expect(remedies("villager")).toEqual([{ make: kind("house") }]);
});
