// A map is one quarter, rotated four times about the middle, so that no corner is better than
// another.

import {
  allCells,
  column,
  distance,
  row,
  squaredDistance,
  within,
} from "../../../../sdk/game/grid.ts";
import { at } from "../../../../sdk/game/json.ts";
import { square } from "../../../../sdk/game/math.ts";
import { leastBy } from "../../../../sdk/game/order.ts";
import { flood } from "../../../../sdk/game/paths.ts";
import type { Random } from "../../../../sdk/game/random.ts";
import { harvestable } from "../economy/tree.ts";
import type { Economy } from "../economy/types.ts";
import { GRASS, ROCK, WATER } from "../figures.ts";
import type { Level } from "../types.ts";

const HOME = { inset: 7, clear: 2, dry: 6, deposits: 4.5 };
const PATCHES_PER_RESOURCE = 3;
/**
 * A patch of deposits holds about this amount, so a resource with small deposits gets many cells.
 */
const PATCH = { amount: 3600, least: 2, most: 12 };
const MOST_COVERED = 0.25;
const CORNERS = [[0], [0, 2], [0, 1, 2], [0, 1, 2, 3]];

/** Returns a cell and its images in the other three corners. */
function rotations(size: number, cell: number): number[] {
  const [x, y, last] = [column(size, cell), row(size, cell), size - 1];
  return [cell, x * size + last - y, (last - y) * size + last - x, (last - x) * size + y];
}

function makeGround(size: number, home: number, quarter: number[], random: Random): string {
  const ground = allCells(size).map(() => GRASS);
  // The diagonals stay free of water and rock, because they join every home to the middle.
  const outskirts = new Set(
    quarter.filter(
      (cell) =>
        distance(size, cell, home) > HOME.dry && Math.abs(column(size, cell) - row(size, cell)) > 3,
    ),
  );
  for (const [mark, radius] of [
    [WATER, 2],
    [ROCK, 1],
    [WATER, 2],
    [WATER, 1],
    [ROCK, 1],
  ] as const) {
    const centre = random.pick([...outskirts]);
    for (const cell of within(size, centre, radius)) {
      if (
        !outskirts.has(cell) ||
        squaredDistance(size, cell, centre) > square(radius) + random.int(0, 2)
      )
        continue;
      for (const image of rotations(size, cell)) ground[image] = mark;
    }
  }
  const reached = flood(size, [home], (_, to) => ground[to] === GRASS);
  return ground.map((mark, cell) => (mark !== GRASS || reached.has(cell) ? mark : ROCK)).join("");
}

function layDeposits(
  { size, economy }: Pick<Level, "size" | "economy">,
  home: number,
  land: number[],
  random: Random,
): Level["deposits"] {
  const deposits: Level["deposits"] = {};
  const free = new Set(land.filter((cell) => distance(size, cell, home) > HOME.clear));
  const resources = random.shuffled(harvestable(economy));
  const fair = (land.length * MOST_COVERED) / (resources.length * PATCHES_PER_RESOURCE);
  const lay = (resource: number, centre: number): void => {
    const wanted = PATCH.amount / at(economy.resources, resource).deposit;
    const cells = Math.min(Math.max(PATCH.least, wanted), PATCH.most, 2 * fair);
    for (let laid = 0; laid < cells; laid++) {
      const cell = leastBy(free, (one) => squaredDistance(size, one, centre) + 2 * random.float());
      if (cell === undefined) return;
      free.delete(cell);
      for (const image of rotations(size, cell)) deposits[image] = resource;
    }
  };

  const ring = land.filter(
    (cell) => Math.abs(Math.sqrt(squaredDistance(size, cell, home)) - HOME.deposits) < 0.6,
  );
  const outskirts = land.filter((cell) => distance(size, cell, home) > HOME.dry);
  const centres: number[] = [];
  const apart = (cell: number): number =>
    -Math.min(999, ...centres.map((other) => squaredDistance(size, cell, other))) - random.float();
  for (let patch = 0; patch < PATCHES_PER_RESOURCE; patch++) {
    for (const resource of resources) {
      const centre = leastBy(patch === 0 ? ring : outskirts, apart) ?? home;
      centres.push(centre);
      lay(resource, centre);
    }
  }
  return deposits;
}

export function makeMap(
  economy: Economy,
  size: number,
  teams: number[],
  random: Random,
): Pick<Level, "terrain" | "deposits" | "homes"> {
  const half = Math.floor(size / 2);
  const quarter = allCells(size).filter((one) => column(size, one) < half && row(size, one) < half);
  const home = HOME.inset * (size + 1);
  const ground = makeGround(size, home, quarter, random);
  const land = quarter.filter((cell) => ground[cell] === GRASS);
  // The corners are handed out team by team, so that allies are neighbours.
  const order = [...teams.keys()].sort((a, b) => at(teams, a) - at(teams, b));
  const corners = at(CORNERS, teams.length - 1);
  return {
    terrain: ground,
    deposits: layDeposits({ size, economy }, home, land, random),
    homes: teams.map((_, seat) => at(rotations(size, home), at(corners, order.indexOf(seat)))),
  };
}
