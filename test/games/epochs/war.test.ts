import { describe, expect, test } from "vitest";
import { epochs } from "../../../src/games/epochs/index.ts";
import {
  FIGURES,
  INVENTION_NAMES,
  INVENTIONS,
  SHIELDS,
} from "../../../src/games/epochs/rules/figures.ts";
import { strength } from "../../../src/games/epochs/rules/military/forces.ts";
import { island } from "./fixture.ts";

describe("the weapon table", () => {
  const TABLE = `
    rock weapon 9500_BC 1 1 no; stick defence 9500_BC 3 1 no
    catapult weapon 3000_BC 2 1 no; spear defence 3000_BC 6 1 no
    pike weapon 100_AD 4 1 no; bow defence 100_AD 12 1 no
    longbow weapon 900_AD 8 1 no; cauldron defence 900_AD 24 1 no
    giantCatapult weapon 1400_AD 16 2 no; crossbow defence 1400_AD 48 2 no
    cannon weapon 1850_AD 32 3 no; musket defence 1850_AD 96 3 no
    biplane weapon 1915_AD 64 2 yes; machineGun defence 1915_AD 192 2 no
    jet weapon 1945_AD 128 3 yes; bazooka defence 1945_AD 384 2 no
    nuke weapon 1980_AD 0 1 no; deterrent defence 1980_AD 0 1 no
    saucer weapon 2001_AD 512 10 yes; laser defence 2001_AD 1536 10 no`;
  const rows = TABLE.trim()
    .split(/[;\n]\s*/)
    .map((row) => row.split(" "));

  test.each(rows)(
    "%s is a %s of %s: damage %s, crew %s, flies: %s",
    (name, kind, year, damage, crew, air) => {
      const { epoch, ...rest } = INVENTIONS[name];
      expect(epochs.messages[`epoch.${epoch}`]).toBe(year.replace("_", " "));
      expect({ ...rest, ...FIGURES.arms[name] }).toEqual({
        kind,
        damage: Number(damage),
        crew: Number(crew),
        flies: air === "yes",
      });
      expect(strength(FIGURES, name, 5 * crew)).toBe(5 * damage);
    },
  );

  test("each epoch has a shield too, which makes thirty", () => {
    expect(SHIELDS.map((name) => INVENTIONS[name].epoch)).toEqual([9, 8, 7, 6, 5, 4, 3, 2, 1, 0]);
    expect(INVENTION_NAMES).toHaveLength(30);
  });
});

describe("fights", () => {
  test("a worked fight: 720 against 100 kills 7, spread evenly", () => {
    const { state, run } = island();
    state.sectors[1].armies = { 0: { longbow: 50, cannon: 30 }, 1: { rock: 40, catapult: 30 } };
    const [{ losses }] = run();
    expect(losses[1]).toBe(7);
    expect(losses[0]).toBeLessThanOrEqual(1);
    expect(state.sectors[1].armies[1]).toEqual({ rock: 36, catapult: 27 });
  });

  test("below a rate of 1, the rate is the chance that one man dies", () => {
    const { state, run } = island({ minutes: 60 });
    let dead = 0;
    for (let round = 0; round < 2000; round++) {
      state.sectors[1].armies = { 0: { pike: 10 }, 1: { rock: 10 } };
      dead += run()[0].losses[0];
    }
    expect(dead / 2000).toBeCloseTo(0.25, 1);
  });

  test("both sides deal damage with their strength from before the step", () => {
    const { state, run } = island();
    state.sectors[1].armies = { 0: { rock: 1 }, 1: { unarmed: 2 } };
    run();
    expect(state.sectors[1].armies).toEqual({ 1: { unarmed: 1 } });
  });

  test("with three teams the enemy is all the others, and allies never fight", () => {
    const { state, run } = island({ teams: [0, 1, 2, 1] });
    state.sectors[1].armies = { 0: { rock: 10 }, 1: { rock: 10 }, 2: { rock: 20 } };
    state.sectors[3].armies = { 3: { longbow: 99 } };
    expect(run().filter(({ type }) => type === "fought")).toMatchObject([
      { sector: 1, losses: [3, 3, 1, 0] },
    ]);
  });

  test("a worked siege: 800 against turrets of 300 takes 500 HP, and more as the crews die", () => {
    const { state, rival, run, until } = island();
    rival.buildings.tower.turrets = [20, 10, 10, 10].map((men) => ({ weapon: "spear", men }));
    state.sectors[3].armies[0] = { longbow: 100 };
    const [{ losses }] = run();
    expect(rival.buildings.tower.hp).toBe(9500);
    expect(losses[1]).toBe(2);
    run();
    expect(rival.buildings.tower.hp).toBe(9500 - (800 - 8 * losses[0] - 288));
    until(() => !state.sectors[3].tower);
    expect(rival.buildings.tower.hp).toBeLessThanOrEqual(0);
    expect(epochs.result(state)).toEqual({ ranks: [1, 2], reason: "conquest" });
  });

  test("a building falls at exactly 0 HP, and an army in the field does not shield it", () => {
    const { state, run } = island();
    state.sectors[3].armies = { 0: { longbow: 1250 }, 1: { longbow: 5000 } };
    run();
    expect(state.sectors[3].tower).toBeNull();
  });

  test("stronger turrets, and unarmed attackers, leave the buildings whole; crews die last", () => {
    const { state, home, rival, run } = island();
    rival.buildings.tower.turrets[0] = { weapon: "stick", men: 10 };
    state.sectors[3].armies = { 0: { rock: 29, unarmed: 200 }, 1: { unarmed: 3 } };
    state.sectors[0].armies = { 1: { unarmed: 900 } };
    run();
    expect([home, rival].map(({ buildings }) => buildings.tower.hp)).toEqual([10_000, 10_000]);
    expect(state.sectors[3].armies[1]).toBeUndefined();
    expect(rival.buildings.tower.turrets[0].men).toBe(9);
  });

  test("one building is hit a step, and miners fall with their mine", () => {
    const { state, tower, run, until } = island({ epoch: 3 });
    const target = tower(3, 1, "mine");
    target.inside.miners = { aruldite: 1, moonlite: 1 };
    state.sectors[3].armies[0] = { rock: 100 };
    run();
    expect(target.buildings.tower.hp + target.buildings.mine.hp).toBe(240_000 - 100);
    target.buildings.mine.hp = 1;
    until(() => !target.buildings.mine);
    expect(target.inside).toMatchObject({ men: 0 });
    expect(target.inside.miners).toEqual({ moonlite: 1 });
  });

  test("a standing order mans the turrets while the foe is still on the way", () => {
    const { state, home, inside, order, run } = island();
    Object.assign(inside, { men: 200, known: { stick: 0 } });
    order({ type: "automate", duty: "defend", on: true });
    run(6);
    expect(home.buildings.tower.turrets).toEqual([null, null, null, null]);
    state.sectors[1].armies[1] = { rock: 5 };
    order({ type: "move", sector: 1, to: 0 }, 1);
    run(3);
    expect(home.buildings.tower.turrets).toEqual(Array(4).fill({ weapon: "stick", men: 20 }));
  });
});

describe("armies", () => {
  test("early weapons are made on demand, and a march takes ten steps", () => {
    const { state, inside, order, until } = island();
    Object.assign(inside, { men: 10, known: { rock: 0 }, store: { wood: 41 } });
    order({ type: "deploy", to: 1, troops: { rock: 10 } });
    expect(inside).toMatchObject({ men: 0, store: { wood: 1 } });
    expect(until(() => state.sectors[1].armies[0])).toBe(10);
  });

  describe("a long march", () => {
    const underWay = () => {
      const world = island({ teams: [0, 1, 0] });
      world.tower(1, 0);
      world.tower(2, 2);
      world.state.sectors[0].armies[0] = { rock: 10 };
      world.order({ type: "move", to: 3 });
      return world;
    };

    test("passes own and allied towers, at ten steps a sector, with an event for each leg", () => {
      const { state, run } = underWay();
      const legs = run(29).filter(({ type }) => type === "marched");
      expect(legs.map(({ to }) => to)).toEqual([2, 3]);
      expect(state.sectors.map(({ armies }) => armies[0])).toEqual(Array(5).fill(undefined));
      run();
      expect(state.sectors[3].armies[0]).toEqual({ rock: 10 });
    });

    test("shows its goal to its team alone", () => {
      const { state } = underWay();
      const goalSeenBy = (seat) => epochs.view(state, { seat, omniscient: false }).marches[1].goal;
      expect([0, 1, 2, null].map(goalSeenBy)).toEqual([3, undefined, 3, undefined]);
    });

    test.each([
      ["a foe stands", ({ sectors }) => Object.assign(sectors[1].armies, { 1: { unarmed: 1 } })],
      ["the next tower has fallen", ({ sectors }) => Object.assign(sectors[2], { tower: null })],
      ["the goal was nuked", ({ sectors }) => Object.assign(sectors[3], { closed: true })],
    ])("halts, with every man, where %s", (_, change) => {
      const { state, run } = underWay();
      run(9);
      change(state);
      run();
      expect([state.marches, state.sectors[1].armies[0]]).toEqual([{}, { rock: 10 }]);
    });

    test("does not pass a rival's tower", () => {
      const { state, tower, refusal } = island();
      tower(1, 1);
      state.sectors[0].armies[0] = { rock: 10 };
      expect(refusal({ type: "move", to: 2 })).toBe("out_of_reach");
    });
  });

  test("leaving a fight costs 40%, into the tower too", () => {
    const { state, inside, order } = island();
    state.sectors[3].armies[0] = { rock: 100 };
    state.sectors[0].armies = { 0: { rock: 10 }, 1: { rock: 1 } };
    order({ type: "move", sector: 3, to: 2 });
    order({ type: "withdraw" });
    expect(state.marches[1].troops).toEqual({ rock: 60 });
    expect(inside).toMatchObject({ men: 6, items: { rock: 6 } });
  });

  test.each([
    [{ to: 1, troops: { unarmed: 21 } }, "needs_men"],
    [{ to: 2, troops: { unarmed: 1 } }, "out_of_reach"],
    [{ to: 4, troops: { jet: 3, unarmed: 1 } }, "out_of_reach"],
    [{ to: 4, troops: { jet: 3 } }, undefined],
    [{ to: 1, troops: { jet: 4 } }, "needs_crew"],
    [{ to: 1, troops: { jet: 6 } }, "needs_items"],
    [{ to: 1, troops: { rock: 2, catapult: 1 } }, "needs_items"],
    [{ to: 1, troops: {} }, "nobody"],
    [{ to: 9, troops: { unarmed: 1 } }, "no_sector"],
    [{ sector: 3, to: 2, troops: { unarmed: 1 } }, "no_tower"],
  ])("deploying %j: %s", (command, reason) => {
    const { inside, refusal } = island();
    Object.assign(inside, {
      men: 20,
      items: { jet: 1 },
      known: { rock: 0, catapult: 0 },
      store: { wood: 8 },
    });
    expect(refusal({ type: "deploy", ...command })).toBe(reason);
  });
});

describe("nukes", () => {
  const launched = (items) => {
    const world = island();
    world.inside.items.nuke = 1;
    world.rival.inside.items = items;
    world.order({ type: "launch", to: 3 });
    return world;
  };

  test("one flies five steps and closes its target for good; an army on the way turns back", () => {
    const { state, order, refusal, until, run } = launched({});
    state.sectors[2].armies[1] = { rock: 2 };
    order({ type: "move", sector: 2, to: 3 }, 1);
    expect(until(() => state.sectors[3].closed)).toBe(5);
    expect(state.sectors[3].tower).toBeNull();
    run(15);
    expect(refusal({ type: "move", sector: 2, to: 3 }, 1)).toBe("closed");
  });

  test("an SDI laser is spent to stop it, from the stock or from a turret", () => {
    const stocked = launched({ laser: 1, deterrent: 1 });
    stocked.run(5);
    expect(stocked.state.sectors[3].tower.inside.items).toEqual({ deterrent: 1 });
    const mounted = launched({});
    mounted.rival.buildings.tower.turrets[0] = { weapon: "laser", men: 20 };
    mounted.run(5);
    expect(mounted.state.sectors[3].tower.buildings.tower.turrets[0].men).toBe(10);
  });

  test("a deterrent fires back, and two last towers make a draw", () => {
    const { state, until } = launched({ deterrent: 1 });
    expect(until(() => epochs.result(state))).toBe(10);
    expect(epochs.result(state)).toEqual({ ranks: [1, 1], reason: "ruin" });
  });

  test("they can be left out", () => {
    const { refusal } = island({ nukes: false });
    for (const invention of ["nuke", "deterrent"])
      expect(refusal({ type: "research", invention, men: 0 })).toBe("no_nukes");
  });
});
