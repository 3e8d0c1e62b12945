import { neighbours, squaredDistance } from "../../../../sdk/game/grid.ts";
import { square } from "../../../../sdk/game/math.ts";
import { leastBy } from "../../../../sdk/game/order.ts";
import { GRASS } from "../figures.ts";
import { NO_WAY, stepsTo } from "../map/pathfinding.ts";
import { inRange } from "../map/sight.ts";
import { BUILT, type World } from "../tick-context.ts";
import type { Unit } from "../types.ts";
import { kindOf } from "../units.ts";

/** How much a walker minds a cell: others on it, or a deposit. */
function clutter({ crowd, level, state }: World, cell: number): number {
  const grown = level.deposits[cell] !== undefined && state.deposits[cell] !== 0;
  return (crowd[cell] ?? 0) + (grown ? 1 : 0);
}

function openAround({ level, crowd }: World, cell: number): number[] {
  return neighbours(level.size, cell).filter(
    (next) => level.terrain[next] === GRASS && (crowd[next] ?? 0) < BUILT,
  );
}

function place({ crowd }: World, unit: Unit, cell: number): void {
  crowd[unit.at] = (crowd[unit.at] ?? 1) - 1;
  crowd[cell] = (crowd[cell] ?? 0) + 1;
  unit.at = cell;
}

/** A step nearer; where a building is in the way, the step aside that leads round it. */
function nextStep(world: World, from: number, goal: number): number | undefined {
  const field = stepsTo(world.level, goal, from);
  const left = (cell: number): number => field[cell] ?? NO_WAY;
  const nearer = (cell: number): boolean => left(cell) < left(from);
  const open = openAround(world, from);
  const ahead = open.filter(nearer);
  const choices =
    ahead.length > 0
      ? ahead
      : open.filter((cell) => left(cell) === left(from) && openAround(world, cell).some(nearer));
  return leastBy(
    choices,
    (cell) => clutter(world, cell) + Math.sqrt(squaredDistance(world.level.size, cell, goal)),
  );
}

/** One tick's walk, until `goal` is within `range`. False if it could not take a step. */
export function walk(world: World, unit: Unit, goal: number, range: number): boolean {
  const start = unit.at;
  for (let step = kindOf(world.level, unit).speed; step > 0; step--) {
    if (inRange(world.level.size, unit.at, goal, range)) break;
    const next = nextStep(world, unit.at, goal);
    if (next === undefined) break;
    place(world, unit, next);
  }
  if (unit.at !== start) unit.doing = "walk";
  return unit.at !== start;
}

/** Steps off a cell that it shares, to an emptier one that `suits`. */
export function makeRoom(world: World, unit: Unit, suits: (cell: number) => boolean): void {
  const others = (world.crowd[unit.at] ?? 0) - 1;
  if (others <= 0) return;
  const roomiest = leastBy(openAround(world, unit.at).filter(suits), (one) => clutter(world, one));
  if (roomiest !== undefined && clutter(world, roomiest) < others) place(world, unit, roomiest);
}

/** Where a new walker steps out: beside `cell`, on the side of the middle of the map. */
export function doorstep(world: World, cell: number): number {
  const { size } = world.level;
  const door =
    leastBy(
      openAround(world, cell),
      (next) => clutter(world, next) + fromMiddle(size, next) / square(size),
    ) ?? cell;
  world.crowd[door] = (world.crowd[door] ?? 0) + 1;
  return door;
}

/** Measured between the map's two ends, so that it is the same from all four corners. */
function fromMiddle(size: number, cell: number): number {
  return squaredDistance(size, cell, size * size - 1 - cell) / 4;
}
