import { describe, expect, test } from "vitest";
import { bestDesign } from "../../../src/games/epochs/rules/economy/inventory.ts";
import { birthRate } from "../../../src/games/epochs/rules/economy/population.ts";
import { population } from "../../../src/games/epochs/rules/economy/towers.ts";
import {
  ELEMENTS,
  FIGURES,
  INVENTION_NAMES,
  INVENTIONS,
  researchFactor,
} from "../../../src/games/epochs/rules/figures.ts";
import { island } from "./fixture.ts";

describe("population", () => {
  test.each(["tapered", "exponential", "capped"])(
    "%s: 2 men take 30 s, 4 take 15 s, 1 never breeds",
    (growth) => {
      for (const [men, seconds] of [
        [2, 30],
        [4, 15],
      ]) {
        const { inside, until } = island({ growth });
        inside.men = men;
        expect(until(() => inside.men > men)).toBe(seconds);
      }
      const { inside, run } = island({ growth });
      inside.men = 1;
      run(200);
      expect(inside.men).toBe(1);
    },
  );

  test.each([
    ["tapered", 240, 242],
    ["tapered", 6000, 6010],
    ["exponential", 6000, 6100],
    ["capped", 498, 500],
    ["capped", 700, 700],
  ])("%s: %i men become %i", (growth, men, after) => {
    const { inside, run } = island({ growth });
    inside.men = men;
    run();
    expect(inside.men).toBe(after);
  });

  test("more men breed faster", () => {
    const rates = [2, 3, 59, 60, 70, 500, 5000].map((men) => birthRate(men, "tapered"));
    expect(rates).toEqual([2, 3, 59, 60, 65, 173, 548]);
  });
});

describe("resources", () => {
  const GATHERED = ["wood", "rock", "bone", "slate"];
  const PIT = ["moonlite", "planetarium", "bethlium", "solarium"];
  const MINE =
    "aruldite herbirite yeridium valium parasite aquarium paladium onion tedium moron maamite alien".split(
      " ",
    );
  const holding = (element, epoch, ...workplaces) => {
    const world = island({ epoch });
    world.level.sectors[0].elements = [element];
    const { inside } = world.tower(0, 0, ...workplaces);
    inside.men = 10;
    return { ...world, inside };
  };

  test("there are twenty elements", () => expect(ELEMENTS).toEqual([...GATHERED, ...PIT, ...MINE]));

  test.each(GATHERED)("%s comes by itself, one per man in the tower", (element) => {
    const { inside, run, refusal } = holding(element, 0);
    run(2);
    expect(inside.store).toEqual({ [element]: 20 });
    expect(refusal({ type: "mine", element, men: 1 })).toBe("gathered");
  });

  test.each([
    ...PIT.map((name) => [name, 1]),
    ...MINE.map((name, index) => [name, 3 + 2 * (index >> 2)]),
  ])("%s opens in epoch %i, one per man at work", (element, epoch) => {
    const command = { type: "mine", element, men: 3 };
    expect(holding(element, epoch - 1, "mine").refusal(command)).toBe("needs_epoch");
    expect(holding(element, epoch).refusal(command)).toBe(epoch > 1 ? "needs_building" : undefined);
    const { inside, run, order } = holding(element, epoch, "mine");
    run();
    expect(inside.store).toEqual({});
    order(command);
    run(2);
    expect(inside.store).toEqual({ [element]: 6 });
  });

  test("a deposit holds 3,000, and then its miners come home", () => {
    const { inside, run, order } = holding("moonlite", 1);
    inside.men = 1600;
    order({ type: "mine", element: "moonlite", men: 1600 });
    run(2);
    expect(inside).toMatchObject({ men: 1600, store: { moonlite: 3000 } });
    expect(inside.miners).toEqual({});
  });
});

describe("research", () => {
  const stocked = (epoch, men) => {
    const world = island({ epoch });
    const { inside } = world.tower(0, 0, "lab");
    Object.assign(inside, { men, store: Object.fromEntries(ELEMENTS.map((name) => [name, 4])) });
    return { ...world, inside };
  };

  test.each([
    [5, 30],
    [4, 30],
    [3, 40],
    [2, 60],
    [1, 80],
    [0, 100],
    [-1, 120],
    [-2, 140],
    [-3, 160],
    [-4, 170],
  ])("a difference of %i epochs has the factor %i, halved by a terrific design", (diff, factor) => {
    for (const terrific of [false, true]) {
      const { inside, level, order, until } = stocked(4 + diff, 1);
      level.designs.crossbow[0].terrific = terrific;
      order({ type: "research", invention: "crossbow", men: 1 });
      expect(until(() => inside.known.crossbow === 0)).toBe(terrific ? factor / 2 : factor);
    }
  });

  test("the factor stops at 170", () =>
    expect(researchFactor(FIGURES, 0, "saucer", false)).toBe(170));

  test("inventors share the work, spend nothing and come home", () => {
    const { inside, order, until } = stocked(0, 10);
    order({ type: "research", invention: "pike", men: 10 });
    expect(until(() => !inside.research)).toBe(14);
    expect(inside).toMatchObject({ men: 10, store: { moonlite: 4 } });
    order({ type: "research", invention: "rock", men: 10 });
    expect(until(() => !inside.research)).toBe(10);
  });

  test("starting another abandons the first; changing the men does not", () => {
    const { inside, order, run } = stocked(0, 10);
    order({ type: "research", invention: "rock", men: 10 });
    run(5);
    order({ type: "assign", job: "research", men: 4 });
    expect(inside).toMatchObject({ men: 6, research: { work: 50 } });
    order({ type: "research", invention: "stick", men: 10 });
    order({ type: "research", invention: "rock", men: 10 });
    expect(inside).toMatchObject({ men: 0, research: { invention: "rock", work: 0 } });
  });

  test("the best design is the affordable one with the smallest amount, whatever its elements", () => {
    const designs = [{ wood: 6 }, { slate: 3 }, { wood: 2, bone: 3 }, { alien: 5 }].map((cost) => ({
      cost,
    }));
    expect(bestDesign({ wood: 9, slate: 3, bone: 3 }, designs)).toBe(designs[1]);
    expect(bestDesign({ wood: 9, slate: 2, bone: 3, alien: 9 }, designs)).toBe(designs[2]);
    expect(bestDesign({ wood: 9, bone: 2 }, designs)).toBe(designs[0]);
    expect(bestDesign({ wood: 5 }, designs)).toBeUndefined();
  });

  test("an invention can be researched again once its element has run out", () => {
    const { inside, level, refusal } = stocked(0, 5);
    level.designs.rock.push({ cost: { rock: 4 }, terrific: false });
    inside.known.rock = 0;
    const command = { type: "research", invention: "rock", men: 1 };
    expect(refusal(command)).toBe("already_known");
    inside.store.wood = 3;
    expect(refusal(command)).toBe("already_known");
    delete inside.deposits.wood;
    expect(refusal(command)).toBeUndefined();
    expect(inside.research.design).toBe(1);
  });

  test("an epoch takes 120 steps and two inventions of its own or later", () => {
    const { home, inside, run, until } = island({ epoch: 1 });
    inside.known = { spear: 0, longbow: 0 };
    home.buildings.tower.hp -= 7;
    expect(until(() => home.epoch === 2)).toBe(120);
    expect(home.buildings.tower.hp).toBe(90_000 - 7);
    run(200);
    expect(home.epoch).toBe(2);
  });

  test("inventions from epoch 6 on need a lab", () => {
    const { inside, refusal } = island();
    inside.store = Object.fromEntries(ELEMENTS.map((name) => [name, 4]));
    for (const invention of INVENTION_NAMES) {
      expect(refusal({ type: "research", invention, men: 0 })).toBe(
        INVENTIONS[invention].epoch >= 6 ? "needs_building" : undefined,
      );
    }
  });
});

describe("building", () => {
  test.each([
    [10, 100],
    [250, 4],
    [1000, 1],
  ])("%i men build a tower in %i steps and move in with their weapons", (men, steps) => {
    const { state, inside, until } = island({ epoch: 5 });
    inside.duties.defend = true;
    state.sectors[1].armies[0] = { cannon: 6, unarmed: men - 6 };
    expect(until(() => state.sectors[1].tower)).toBe(steps);
    expect(state.sectors[1].armies).toEqual({});
    expect(state.sectors[1].tower).toMatchObject({
      owner: 0,
      epoch: 0,
      buildings: { tower: { hp: 10_000 } },
      inside: { men, items: { cannon: 2 }, deposits: { wood: 3000 }, duties: { defend: true } },
    });
  });

  test("allies build together, and nobody builds during a fight", () => {
    const { state, run } = island({ teams: [0, 1, 0] });
    state.sectors[1].armies = { 0: { unarmed: 400 }, 2: { unarmed: 600 } };
    state.sectors[2].armies = { 0: { unarmed: 2000 }, 1: { unarmed: 2000 } };
    run();
    expect(state.sectors[1].tower).toMatchObject({ owner: 2, inside: { men: 1000 } });
    expect(state.sectors[2]).toMatchObject({ tower: null, site: null });
  });

  test.each([
    ["mine", 3, 2],
    ["factory", 4, 3],
    ["lab", 5, 1],
  ])("a %s comes in epoch %i, with %i turrets", (building, epoch, turrets) => {
    const command = { type: "build", building, men: 50 };
    expect(island({ epoch: epoch - 1 }).refusal(command)).toBe("needs_epoch");
    const { home, inside, order, until } = island({ epoch });
    inside.men = 50;
    order(command);
    expect(until(() => home.buildings[building])).toBe(10);
    expect(home.buildings[building]).toEqual({
      hp: 5000 * (epoch + 1) ** 2,
      turrets: Array(turrets).fill(null),
    });
    expect(inside.men).toBe(50);
  });

  test.each([
    ["cannon", "aruldite", 3, 3],
    ["nuke", "tedium", 1, 120],
  ])("50 workers make %s from %s: %i in %i steps", (invention, element, count, steps) => {
    const { tower, order, until, refusal } = island();
    const { inside } = tower(0, 0, "factory");
    Object.assign(inside, { men: 51, store: { [element]: 20 }, known: { [invention]: 0 } });
    expect(refusal({ type: "produce", invention, count, men: 51 })).toBe("factory_full");
    order({ type: "produce", invention, count, men: 50 });
    expect(until(() => !inside.production)).toBe(steps);
    expect(inside).toMatchObject({
      men: 51,
      items: { [invention]: count },
      store: { [element]: 20 - 4 * count },
    });
  });

  test("a shield repairs a tenth of the HP of its epoch's tower, once in ten steps", () => {
    const { home, inside, order, refusal, run } = island({ epoch: 3 });
    const command = { type: "repair", building: "tower", shield: "shield1" };
    inside.items.shield1 = 2;
    expect(refusal(command)).toBe("undamaged");
    home.buildings.tower.hp = 1;
    order(command);
    expect(home.buildings.tower.hp).toBe(4001);
    run(9);
    expect(refusal(command)).toBe("repairing");
    run();
    order(command);
    expect(inside.items).toEqual({});
  });
});

describe("the order of stages", () => {
  test("a newborn gathers in the step of his birth", () => {
    const { inside, run } = island();
    inside.men = 60;
    run();
    expect(inside.store.wood).toBe(61);
  });

  test("inventors come home after the breeding and the gathering", () => {
    const { inside, order, run } = island();
    Object.assign(inside, { men: 100, store: { wood: 4 } });
    order({ type: "research", invention: "rock", men: 100 });
    run();
    expect(inside).toMatchObject({ men: 100, births: 0, store: { wood: 4 } });
  });

  test("research comes before building, and building before combat", () => {
    const { state, inside, order, run } = island({ epoch: 3 });
    Object.assign(inside, { men: 600, store: { wood: 4 } });
    order({ type: "build", building: "mine", men: 500 });
    order({ type: "research", invention: "rock", men: 100 });
    state.sectors[0].armies[1] = { rock: 5 };
    expect(run().map(({ type }) => type)).toEqual(["invented", "built", "fought"]);
  });
});

test("standing orders alone take a tower to the last epoch, with every building", () => {
  const { home, inside, order, run } = island();
  inside.men = 20;
  for (const duty of ["research", "build"]) order({ type: "automate", duty, on: true });
  run(1200);
  expect(home.epoch).toBe(9);
  expect(Object.keys(home.buildings).sort()).toEqual(["factory", "lab", "mine", "tower"]);
  expect(inside.items.saucer).toBeGreaterThan(0);
  expect(population(home)).toBeGreaterThan(inside.men);
});
