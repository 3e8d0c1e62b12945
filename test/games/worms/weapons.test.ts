import { describe, expect, test } from "vitest";
import { fire } from "../../../src/games/worms/rules/actions/perform.ts";
import { callWizard, castOn } from "../../../src/games/worms/rules/actions/wizard.ts";
import { FIGURES } from "../../../src/games/worms/rules/figures.ts";
import {
  pointAt,
  projectileOf,
  shotFlightOf,
  shotOf,
} from "../../../src/games/worms/rules/physics/ballistics.ts";
import { sceneLevel } from "../../../src/games/worms/rules/scenes.ts";
import { all } from "../../../src/games/worms/rules/world.ts";
import { BOX, CORNER, distinct, emptyWorld, FLOOR, SEEDS } from "./fixture.ts";

const { PI } = Math;

describe.each([
  { weapon: "rifle", radius: 0.006739, y: 1.998261, after: [2.997, 9.275], seconds: 0.08 },
  { weapon: "bazooka", radius: 0.02094, y: 1.98406, after: [6.114, 3.875], seconds: 0.53 },
])("the $weapon", ({ weapon, radius, y, after, seconds }) => {
  const world = emptyWorld(CORNER);

  test("starts touching the worm", () => {
    expect(projectileOf(world.worm(7.5, 3.505, 1.5, 1.5 * PI), weapon)).toMatchObject({
      radius: expect.closeTo(radius, 5),
      x: expect.closeTo(7.5, 5),
      y: expect.closeTo(y, 5),
      heading: 1.5 * PI,
    });
  });

  test("flies by its force, until the ceiling", () => {
    const slanted = projectileOf(world.worm(7.5, 1.5, 1.5, (2 * PI) / 3), weapon);
    const point = pointAt(FIGURES, shotFlightOf(slanted), 0.1);
    expect([point.x, point.y]).toEqual(after.map((figure) => expect.closeTo(figure, 2)));
    const worm = world.worm(7.5, 1.5, 1.5, PI / 2);
    const { flight, end, hit } = shotOf(world.level, projectileOf(worm, weapon), [worm]);
    expect(Math.abs(flight.seconds - seconds)).toBeLessThan(0.01);
    expect([end.y, hit]).toEqual([expect.closeTo(9 - radius, 4), []]);
  });

  test("does not pass through a wall one centimetre thick", () => {
    const level = sceneLevel({ map: Array(300).fill(`${".".repeat(200)}#.`), cellSize: 0.01 });
    const { end } = shotOf(level, projectileOf(world.worm(0.5, 2, 0.3), weapon), []);
    expect(end.x).toBeCloseTo(2 - radius, 4);
  });
});

test("weapons and their HP are random; costs and damage are as listed", () => {
  const shots = SEEDS.map((seed) => {
    const world = emptyWorld(FLOOR, seed);
    const worm = world.worm(2, 1.3, 0.3);
    const targets = [world.worm(2.6, 1.3, 0.3), world.worm(2.6, 1.3, 0.3)];
    world.act(worm, "fire");
    const { weapon, hp } = world.events[0].projectile;
    const damage = weapon === "rifle" ? hp : Math.round(hp * 9.5);
    expect(targets.map((target) => 1000 - target.hp)).toEqual([damage, damage]);
    expect([worm.ap, worm.hp, world.state.projectiles]).toEqual([
      weapon === "rifle" ? 110 : 95,
      1000,
      {},
    ]);
    return { weapon, hp };
  });
  const rolls = (name) =>
    distinct(shots.filter(({ weapon }) => weapon === name).map(({ hp }) => hp));
  expect([rolls("rifle"), rolls("bazooka")]).toEqual([
    [2, 4, 6, 8, 10],
    [1, 3, 5, 7],
  ]);
});

test("firing needs 30 AP, and ten projectiles can wait unlaunched", () => {
  const world = emptyWorld(CORNER);
  expect(world.act(world.worm(8, 5, 1, 3, { ap: 29 }), "fire")).toBe("needs_ap");
  const worm = world.worm(7.5, 3.505, 1.5, 1.5 * PI);
  for (let shot = 0; shot < 10; shot++) fire(world, worm);
  expect([all(world.state, "projectile").length, worm.hp]).toEqual([10, 1000]);
});

test("a projectile that starts in terrain flies 0 m and stays; only the newest 60 lie about", () => {
  const world = emptyWorld(BOX);
  const worm = world.worm(7.5, 5, 1.5);
  for (let shot = 0; shot < 70; shot++) world.act(worm, "fire");
  expect(world.events[0]).toMatchObject({ stays: true, flight: { seconds: 0 } });
  const lying = all(world.state, "projectile");
  expect([lying.length, lying[0].id]).toEqual([60, 12]);
});

test("one that leaves the world is gone, and one fired straight up comes back", () => {
  const world = emptyWorld(FLOOR);
  const worm = world.worm(5, 1.3, 0.3, PI / 2);
  world.act(worm, "fire");
  expect(worm.hp).toBeLessThan(1000);
  world.act(world.worm(9.5, 1.3, 0.3, 0.5), "fire");
  expect(world.state.projectiles).toEqual({});
});

test("firing while on a projectile sets that one off, for free", () => {
  const world = emptyWorld(FLOOR);
  const worm = world.worm(5, 1.3, 0.3);
  world.shell("bazooka", 3, 5, 1.1);
  world.act(worm, "fire");
  expect([worm.hp, worm.ap, world.state.projectiles]).toEqual([986, 120, {}]);
});

describe("the wizard", () => {
  test.each([
    ["evens out team-mates", 0, [1201, 1800], [1500, 1500]],
    ["has the larger rival give 5 HP", 1, [100, 100], [105, 95]],
    ["has the larger rival give all its HP if it has fewer than 5", 1, [100, 3], [103, 0]],
  ])("%s", (_, seat, [small, large], after) => {
    const world = emptyWorld(FLOOR);
    const pair = [
      world.worm(2, 1.3, 0.3, 0, { hp: small }),
      world.worm(5, 1.31, 0.31, 0, { seat, hp: large }),
    ];
    castOn(world, ...pair);
    expect(pair.map(({ hp }) => hp)).toEqual(after);
    expect(all(world.state, "worm")).toHaveLength(after.filter(Boolean).length);
  });

  test("feeds a worm for free, and the food stays", () => {
    const world = emptyWorld(CORNER);
    const [worm, food] = [world.worm(2, 7.5, 1.5), world.food(8.795, 1.5)];
    callWizard(world);
    expect([worm.radius, worm.ap, all(world.state, "food")]).toEqual([
      expect.closeTo(1.65),
      15014,
      [food],
    ]);
  });

  test("hits a worm with a projectile, which rolls new HP", () => {
    const rolls = SEEDS.map((seed) => {
      const world = emptyWorld(FLOOR, seed);
      const [shell, worm] = [world.shell("rifle", 6), world.worm(5, 1.3, 0.3)];
      castOn(world, shell, worm);
      expect(worm.hp).toBe(994);
      return world.state.projectiles[1].hp;
    });
    expect(distinct(rolls)).toEqual([2, 4, 6, 8, 10]);
  });

  test("flips two portions, and destroys food with a projectile", () => {
    const world = emptyWorld(FLOOR);
    const [healthy, poisoned] = [world.food(2, 1.2), world.food(3, 1.2, true)];
    castOn(world, healthy, poisoned);
    expect([healthy.poisoned, poisoned.poisoned]).toEqual([true, false]);
    castOn(world, world.shell("rifle", 2), healthy);
    expect([all(world.state, "food"), world.state.projectiles]).toEqual([[poisoned], {}]);
  });

  test("adds HP to two projectiles, up to their maximum", () => {
    const world = emptyWorld(FLOOR);
    const charged = (rifle, bazooka) => {
      const pair = [world.shell("rifle", rifle), world.shell("bazooka", bazooka)];
      castOn(world, ...pair);
      return pair.map(({ hp }) => hp).join();
    };
    const pairs = [charged(2, 1), charged(4, 3), charged(6, 5), charged(8, 7), charged(10, 7)];
    expect(pairs).toEqual(["4,3", "6,5", "8,7", "10,7", "10,7"]);
  });
});
