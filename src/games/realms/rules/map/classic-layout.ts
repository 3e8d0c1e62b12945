// This module generates the land of the classic edition, and places its castles.
import { allCells, column, distance, row } from "../../../../sdk/game/grid.ts";
import { at } from "../../../../sdk/game/json.ts";
import { square } from "../../../../sdk/game/math.ts";
import type { Random } from "../../../../sdk/game/random.ts";
import { CASTLE_SPACING, CELLS_PER_CASTLE, LAND, MOUNTAIN, OCEAN } from "../figures.ts";
import { teamSeats } from "../teams.ts";
import {
  CANDIDATES,
  clearAround,
  farthestFrom,
  isInland,
  joinByLand,
  type Layout,
  type Plan,
  quantile,
  smoothNoise,
} from "./layout.ts";

/** The lowest cells become ocean and the highest become mountains, in these shares of the map. */
const SHARES = { ocean: 0.2, mountain: 0.15 };

export function classicLayout(plan: Plan, random: Random): Layout {
  const { size } = plan.options;
  const terrain = generateTerrain(size, random);
  const castles = placeCastles(size, terrain, random);
  for (const castle of castles) clearAround(size, terrain, castle);
  joinByLand(size, terrain, castles);
  const capitals = chooseCapitals(plan, castles, random);
  return { terrain: terrain.join(""), castles, capitals, lairs: [], ruins: {} };
}

function generateTerrain(size: number, random: Random): string[] {
  const heights = smoothNoise(size, random);
  const [shore, foothills] = [
    quantile(heights, SHARES.ocean),
    quantile(heights, 1 - SHARES.mountain),
  ];
  return heights.map((height) => (height < shore ? OCEAN : height < foothills ? LAND : MOUNTAIN));
}

function placeCastles(size: number, terrain: string[], random: Random): number[] {
  let free = allCells(size).filter((cell) => isInland(size, cell));
  const castles: number[] = [];
  while (castles.length < Math.round((size * size) / CELLS_PER_CASTLE) && free.length > 0) {
    const dry = free.filter((cell) => terrain[cell] === LAND);
    const candidates = random.shuffled(dry.length > 0 ? dry : free).slice(0, CANDIDATES);
    const castle = farthestFrom(size, castles, candidates);
    castles.push(castle);
    free = free.filter((cell) => distance(size, cell, castle) >= CASTLE_SPACING);
  }
  return castles.sort((a, b) => a - b);
}

/** Returns the castles nearest the corners. A seat that started in the middle would reach most villages first. */
function outlying(size: number, castles: number[]): number[] {
  const middle = (size - 1) / 2;
  const far = (cell: number): number =>
    square(column(size, cell) - middle) + square(row(size, cell) - middle);
  return [...castles].sort((a, b) => far(b) - far(a)).slice(0, Math.ceil(castles.length / 3));
}

/**
 * The sites go to the first seat of every team, then to the second ones, and so on. The first two sites are the
 * farthest apart, so rivals start opposite each other and allies side by side.
 */
function chooseCapitals(plan: Plan, castles: number[], random: Random): number[] {
  const {
    teams,
    options: { size },
  } = plan;
  const sites = [random.pick(teams.length > 1 ? outlying(size, castles) : castles)];
  while (sites.length < teams.length) sites.push(farthestFrom(size, sites, castles));
  const place = (seat: number): number => teamSeats(plan, seat).indexOf(seat);
  const order = [...teams.keys()].sort((a, b) => place(a) - place(b));
  return teams.map((_, seat) => at(sites, order.indexOf(seat)));
}
