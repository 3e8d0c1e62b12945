import { expect, test } from "vitest";
import { CELL, pointBetween } from "../../../src/games/beasts/board/arena/layout.ts";
import { poseOf } from "../../../src/games/beasts/board/arena/poses.ts";
import { sceneOf } from "../../../src/games/beasts/board/arena/scene.ts";
import { beastOf } from "../../../src/games/beasts/board/models/beasts.ts";
import { snapshotOf } from "../../../src/games/beasts/board/snapshot.ts";
import { teamOf } from "../../../src/sdk/board/teams.ts";

const before = snapshotOf({
  world: ["a*...", "b.c..", ".....", "d...e", "....."].join(""),
  energies: [30, 40, 20, 1, 30],
  hiding: "",
  eatenBy: [null, null, null, null, null],
});
const after = snapshotOf({
  world: [".a...", "..b..", ".....", "....e", "....*"].join(""),
  energies: [33, 55, 0, 0, 28],
  hiding: "e",
  eatenBy: [null, null, 1, null, null],
});

test("two snapshots tell who stepped, sprinted, ate, died and hid", () => {
  const { changes } = sceneOf(5, after, before);
  expect(changes.map(({ move, meal, death, to }) => [move, meal, death, to.hiding])).toEqual([
    ["step", "food", null, false],
    ["sprint", "beast", null, false],
    ["rest", null, "eaten", false],
    ["rest", null, "starved", false],
    ["rest", null, null, true],
  ]);
  const sizes = (fraction) => changes.map((change) => poseOf(5, change, fraction).size);
  expect(sizes(1)[1]).toBeGreaterThan(sizes(0)[1]);
  expect(sizes(1).slice(2, 4)).toEqual([0, 0]);
});

test("a scene without an earlier snapshot stands still", () => {
  const { changes } = sceneOf(5, after);
  expect(changes.map(({ move, meal, death }) => [move, meal, death])).toEqual(
    Array(3).fill(["rest", null, null]),
  );
});

test("a step over the edge does not cross the arena", () => {
  expect(pointBetween(9, 0, 8, 0.25).x).toBe(0.25 * CELL.width);
  expect(pointBetween(9, 0, 8, 0.75).x).toBe(8.75 * CELL.width);
});

test("no two of 52 beasts share both species and colour", () => {
  const looks = Array.from(
    { length: 52 },
    (_, seat) => `${beastOf(seat).model.name} ${teamOf(seat).bright}`,
  );
  expect(new Set(looks).size).toBe(52);
});
