import { describe, expect, test } from "vitest";
import { fall } from "../../../src/games/worms/rules/actions/effects.ts";
import { FIGURES, FOOD, massOf, maxApOf } from "../../../src/games/worms/rules/figures.ts";
import {
  jumpFlightOf,
  jumpOf,
  pointAt,
} from "../../../src/games/worms/rules/physics/ballistics.ts";
import { distanceBetween } from "../../../src/games/worms/rules/physics/geometry.ts";
import { strideOf } from "../../../src/games/worms/rules/physics/motion.ts";
import { isAdjacent } from "../../../src/games/worms/rules/terrain/collision.ts";
import { CORNER, distinct, emptyWorld, FLOOR, mapOf, SEEDS, terrainFrom } from "./fixture.ts";

const { PI } = Math;
const near = (x, y, digits = 3) => ({ x: expect.closeTo(x, digits), y: expect.closeTo(y, digits) });

test("masses follow from radii", () => {
  expect(massOf(0.3, FIGURES.wormDensity)).toBeCloseTo(120.10937, 4);
  expect(maxApOf(FIGURES, { radius: 0.3 })).toBe(120);
  expect(massOf(FOOD.radius, FOOD.density)).toBeCloseTo(5.026548, 5);
});

test("turning costs 60 AP a circle, rounded up, and wraps", () => {
  const world = emptyWorld(FLOOR);
  const worm = world.worm(5, 1.3, 0.3, (3 * PI) / 7);
  world.act(worm, "turn", { angle: PI });
  expect(worm).toMatchObject({ heading: expect.closeTo(4.48799, 4), ap: 90 });
  world.act(worm, "turn", { angle: -4.5 });
  expect(worm).toMatchObject({ heading: expect.closeTo(2 * PI - 0.01201, 4), ap: 47 });
  expect(world.act(worm, "turn", { angle: -2 * PI })).toBe("full_turn");
  expect(world.act(worm, "turn", { angle: 6 })).toBe("needs_ap");
});

describe("moving", () => {
  const stride = (map, x, y, radius, heading) =>
    strideOf(terrainFrom(map), { x, y, radius, heading });

  test("goes straight on where no direction ends adjacent", () => {
    expect(stride(CORNER, 8.375, 3, 0.6, PI)).toMatchObject({ to: near(7.775, 3), cost: 1 });
  });

  test("follows a wall", () => {
    const { to, cost } = stride(CORNER, 8, 5, 1, 0.75 * PI);
    expect(to).toMatchObject({ x: expect.closeTo(7.91, 1), y: expect.closeTo(6, 1) });
    expect([isAdjacent(terrainFrom(CORNER), to), cost]).toEqual([true, 5]);
  });

  test("reaches for a corner, at a cost in metres", () => {
    const map = mapOf((x, y) => x === 9 || (x === 4 && y === 1));
    const { to, cost } = stride(map, 6.85, 5, 2, PI);
    expect(distanceBetween(to, { x: 5, y: 2 })).toBeCloseTo(2.19, 1);
    expect([isAdjacent(terrainFrom(map), to), cost]).toEqual([true, 6]);
  });

  test("over the edge removes the worm", () => {
    expect(stride(CORNER, 8, 1.05, 1, 1.375 * PI)).toMatchObject({
      to: near(7.905, 0.055, 1),
      cost: 5,
    });
    const world = emptyWorld(CORNER);
    world.act(world.worm(8, 1.05, 1, 1.375 * PI), "move");
    expect(world.state.worms).toEqual({});
  });

  test("into a wall is refused", () => {
    const world = emptyWorld(CORNER);
    expect(world.act(world.worm(8, 5, 1, 0), "move")).toBe("blocked");
  });

  test("several steps stop short of the edge", () => {
    const world = emptyWorld(FLOOR);
    const worm = world.worm(8, 1.3, 0.3, 0.1);
    world.act(worm, "move", { heading: 0, steps: 50 });
    expect(worm).toMatchObject({ ...near(9.5, 1.3), ap: 114, hp: 1000 });
  });

  test("into a worm takes HP from the smaller and gives some to the larger", () => {
    const pairs = SEEDS.map((seed) => {
      const world = emptyWorld(CORNER, seed);
      const [mover, other] = [world.worm(8, 8, 1, PI), world.worm(4.5, 7, 2)];
      world.act(mover, "move");
      world.act(mover, "move");
      return `${1000 - mover.hp} ${other.hp - 1000}`;
    });
    const expected = ["2 1", "3 1", "5 2", "6 2", "8 3", "9 3", "11 4", "12 4", "14 5", "15 5"];
    expect(new Set(pairs)).toEqual(new Set(expected));
  });
});

test("a fall costs 3 HP a whole metre, and takes half the HP of a worm beneath", () => {
  const world = emptyWorld(FLOOR);
  const [faller, beneath] = [world.worm(5, 5.2, 0.3), world.worm(5.2, 1.3, 0.3, 0, { hp: 101 })];
  fall(world, faller);
  expect([faller.hp, beneath.hp, isAdjacent(world.level, faller)]).toEqual([1041, 50, true]);
});

describe("jumping", () => {
  test.each([
    [(2 * PI) / 3, 7.249997, 1.908017],
    [PI / 2, 7.5, 1.975005],
    [PI, 6.999995, 1.475],
  ])("at heading %d is ballistic", (heading, x, y) => {
    const worm = emptyWorld(CORNER).worm(7.5, 1.5, 1.5, heading);
    expect([worm.ap, pointAt(FIGURES, jumpFlightOf(FIGURES, worm), 0.1)]).toEqual([
      15014,
      near(x, y, 5),
    ]);
  });

  test("ends at the first adjacent spot a radius away, with no AP", () => {
    const world = emptyWorld(CORNER);
    const worm = world.worm(7.5, 6.3, 1.5, 0.75 * PI);
    expect(jumpOf(world.level, worm).flight.seconds).toBeCloseTo(0.424, 1);
    world.act(worm, "jump");
    expect([worm.ap, isAdjacent(world.level, worm)]).toEqual([0, true]);
  });

  test("is refused downwards and into terrain, and can leave the world", () => {
    const world = emptyWorld(CORNER);
    expect(world.act(world.worm(8, 5, 1, 4), "jump")).toBe("downward");
    expect(world.act(world.worm(8, 5, 1, 1), "jump")).toBe("no_room");
    world.act(world.worm(8, 3, 1, 3), "jump");
    expect(world.events.at(-1)).toEqual({ type: "died", worm: 3, cause: "outside" });
  });

  test("onto a worm costs one of them up to ten times the ratio of their radii", () => {
    const losses = SEEDS.map((seed) => {
      const world = emptyWorld(FLOOR, seed);
      const [jumper, other] = [world.worm(2, 1.3, 0.3, PI / 4), world.worm(7, 1.6, 0.6)];
      world.act(jumper, "jump");
      return [1000 - jumper.hp, 1000 - other.hp];
    });
    expect(losses.every(([a, b]) => (a === 0) !== (b === 0))).toBe(true);
    expect(Math.max(...losses.map(([own]) => own))).toBe(20);
    expect(distinct(losses.map(([, other]) => other))).toEqual([0, 1, 2, 3, 4, 5]);
  });
});

describe("eating", () => {
  test.each([
    [false, 0.55, 548],
    [true, 0.4, 285],
  ])("poisoned %s gives radius %d and leaves %d AP", (poisoned, radius, ap) => {
    const world = emptyWorld(FLOOR);
    const worm = world.worm(5, 1.5, 0.5);
    world.food(5, 1.2, poisoned);
    world.act(worm, "eat");
    expect(worm).toMatchObject({ radius: expect.closeTo(radius), ap });
    expect([isAdjacent(world.level, worm), world.state.food]).toEqual([true, {}]);
  });

  test("poison stops at the smallest radius", () => {
    const world = emptyWorld(CORNER);
    const worm = world.worm(4.5, 8.73, 0.26);
    world.food(4.5, 8.795, true);
    world.act(worm, "eat");
    expect([worm.radius, worm.ap, isAdjacent(world.level, worm)]).toEqual([0.25, 70, true]);
    expect(distanceBetween(worm, { x: 4.5, y: 8.73 })).toBeLessThan(0.05);
  });

  test("a worm with no room to grow bursts", () => {
    const world = emptyWorld(mapOf((x, y) => x === 4 || x === 9 || y === 0 || y === 5));
    const worm = world.worm(7, 3, 2);
    world.food(8.79, 3);
    world.act(worm, "eat");
    expect([world.state.worms, world.state.food]).toEqual([{}, {}]);
  });

  test("takes one portion at random, needs 8 AP, and is free with no food", () => {
    const left = SEEDS.slice(0, 12).flatMap((seed) => {
      const world = emptyWorld(FLOOR, seed);
      const worm = world.worm(5, 1.3, 0.3, 0, { ap: 15 });
      expect([world.act(worm, "eat"), worm.ap]).toEqual([undefined, 15]);
      world.food(4.9, 1.2);
      world.food(5.1, 1.2);
      expect([world.act(worm, "eat"), world.act(worm, "eat")]).toEqual([undefined, "needs_ap"]);
      return Object.keys(world.state.food).map(Number);
    });
    expect([left.length, distinct(left)]).toEqual([12, [2, 3]]);
  });
});
