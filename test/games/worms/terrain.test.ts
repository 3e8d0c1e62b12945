import * as fc from "fast-check";
import { expect, test } from "vitest";
import { LocalMatch } from "../../../src/engine/local-match.ts";
import { worms } from "../../../src/games/worms/index.ts";
import { LANDSCAPES } from "../../../src/games/worms/rules/figures.ts";
import { along, overlap, rayOf } from "../../../src/games/worms/rules/physics/geometry.ts";
import {
  dropped,
  isAdjacent,
  isPassable,
  levelOf,
  reach,
} from "../../../src/games/worms/rules/terrain/collision.ts";
import { generate } from "../../../src/games/worms/rules/terrain/landscapes.ts";
import { NearbyTerrain } from "../../../src/games/worms/rules/terrain/nearby.ts";
import { all, isPlace } from "../../../src/games/worms/rules/world.ts";
import { Random } from "../../../src/sdk/game/random.ts";
import { edgesOf } from "../../../src/sdk/game/side-view/edges.ts";
import { BOX, CORNER, disc, terrainFrom } from "./fixture.ts";

test("a point is passable outside solid cells", () => {
  const level = terrainFrom([".#..#", "##...", "....#", "#####"]);
  const open = (x, y) => isPassable(level, disc(x, y, 0));
  expect([open(0.5, 3.5), open(2.5, 2.5)]).toEqual([true, true]);
  expect([open(4.5, 3.5), open(0.5, 0.5), open(3.5, 0.5)]).toEqual([false, false, false]);
});

test.each([
  [3, 7, 1.95, true],
  [7, 3, 1.95, true],
  [20, -10, 1.95, true],
  [3, 7.3, 1.95, false],
  [3, 2.9, 1.95, false],
  [7.1, 7, 1.95, false],
  [3, 7.3, 3.95, false],
])("in a box, a disc at %d, %d of radius %d is passable: %s", (x, y, radius, passable) => {
  expect(isPassable(terrainFrom(BOX), disc(x, y, radius))).toBe(passable);
});

test("ceilings, walls and floors hold a disc from 1 to 1.1 radii away", () => {
  const held = ([x, y]) => isAdjacent(terrainFrom(BOX), disc(x, y, 1));
  expect(
    [
      [3, 7.95],
      [2.05, 3],
      [7, 2.05],
      [3, 8],
      [3, 7.9],
    ].every(held),
  ).toBe(true);
  expect(
    [
      [3, 7.85],
      [3, 8.05],
      [2.15, 3],
      [1.95, 3],
    ].some(held),
  ).toBe(false);
});

test("a place is wholly inside, and adjacent", () => {
  const fits = ([x, y]) => isPlace(terrainFrom(CORNER), disc(x, y, 1.95));
  expect(
    [
      [3, 7],
      [1.8, 7],
      [7.5, 7],
      [3, 6.5],
    ].map(fits),
  ).toEqual([true, false, false, false]);
});

test("a disc slides until it touches, or as far as it may", () => {
  const slide = (y, most) => farthest(terrainFrom(CORNER), disc(8, y, 1), 0.75 * Math.PI, most);
  expect(slide(3, 10)).toMatchObject({ x: expect.closeTo(3, 5), y: expect.closeTo(8, 5) });
  expect(slide(4, 2)).toMatchObject({
    x: expect.closeTo(6.585786, 5),
    y: expect.closeTo(5.414214, 5),
  });
});

test("a slide is passable all the way, and could go no further", async () => {
  const level = generate("cavern", 4, Random.seeded("slides"));
  const share = fc.integer({ min: 0, max: 9999 }).map((n) => n / 10_000);
  const property = fc.property(share, share, share, (x, y, turn) => {
    const from = disc(x * level.width, y * level.height, 0.3);
    fc.pre(isPassable(level, from));
    const heading = turn * 2 * Math.PI;
    const to = farthest(level, from, heading, 5);
    const length = Math.hypot(to.x - from.x, to.y - from.y);
    const at = (run) =>
      disc(from.x + run * Math.cos(heading), from.y + run * Math.sin(heading), 0.3);
    for (let part = 0; part <= 40; part++)
      expect(isPassable(level, at((length * part) / 40))).toBe(true);
    if (length < 4.999) expect(isPassable(level, { ...to, radius: 0.3001 })).toBe(false);
  });
  await fc.assert(property, { seed: 2, numRuns: 200 });
});

test.each(LANDSCAPES)("%s has room for 2 worms and for 40", (landscape) => {
  for (const [teams, each, seed] of [
    [2, 1, "a"],
    [2, 1, "b"],
    [2, 3, "c"],
    [10, 4, "d"],
  ]) {
    const { state, level } = new LocalMatch(
      worms,
      { landscape, worms: each },
      Array(teams).fill({}),
      seed,
    );
    const placed = all(state, "worm");
    expect(new Set(placed.map(({ name }) => name)).size).toBe(teams * each);
    expect([...placed, ...all(state, "food")].every((body) => isPlace(level, body))).toBe(true);
    expect(placed.some((a) => placed.some((b) => a !== b && overlap(a, b)))).toBe(false);
    expect(all(state, "food").every(({ poisoned, radius }) => !poisoned && radius === 0.2)).toBe(
      true,
    );
  }
});

test("a 3000 by 1600 picture plays, and is stored in a small part of a row", () => {
  const edges = Array.from({ length: 1600 }, (_, row) =>
    edgesOf(3000, (column) => row > 1000 + 150 * Math.sin(column / 130)),
  );
  const options = { image: { columns: 3000, height: 16, edges }, rounds: 2 };
  expect(worms.checkSetup(worms.options.parse(options), 2)).toBeNull();
  const match = new LocalMatch(
    worms,
    options,
    [{ bot: worms.bots.easy }, { bot: worms.bots.easy }],
    "big",
  );
  expect(match.playOut().reason).toBe("limit");
  expect(match.level.width).toBeCloseTo(30);
  expect(JSON.stringify(match.level).length).toBeLessThan(50_000);
});

test("a picture without ground, or with disordered edges, is refused", () => {
  const image = (row) => ({ image: { columns: 9, height: 9, edges: [row, row] } });
  expect(worms.checkSetup(worms.options.parse(image([0, 9])), 2).refused).toBe("image_crowded");
  for (const row of [[3], [5, 2], [0, 10]])
    expect(worms.options.safeParse(image(row)).success).toBe(false);
});

function farthest(level, from, direction, most) {
  const ray = rayOf(from, direction);
  return { ...along(ray, reach(level, ray, from.radius, most)), radius: from.radius };
}

test("a move's bundled look-up answers as the whole terrain does, on a fine and rough picture", () => {
  const ground = (x) => 300 + 60 * Math.sin(x / 70) + 9 * Math.sin(x / 8);
  const rows = Array.from({ length: 400 }, (_, y) => edgesOf(800, (x) => y > ground(x)));
  const level = levelOf("hills", 800, 0.005, rows);
  for (let x = 0.5; x < 3.5; x += 0.1) {
    const from = dropped(level, { x, y: 1.7, radius: 0.3 });
    const around = new NearbyTerrain(level, from);
    for (let heading = 0; heading < 6.28; heading += 0.13) {
      const ray = rayOf(from, heading);
      const to = farthest(level, from, heading, from.radius);
      expect(around.reach(ray)).toBeCloseTo(reach(level, ray, from.radius, from.radius), 9);
      expect(around.holdAt(to)).toBe(isAdjacent(level, to));
    }
  }
});
