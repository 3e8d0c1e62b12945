import { neighbours, squaredDistance } from "../../../../sdk/game/grid.ts";
import { square } from "../../../../sdk/game/math.ts";
import { leastBy } from "../../../../sdk/game/order.ts";
import { GRASS } from "../figures.ts";
import { NO_WAY, stepsTo } from "../map/pathfinding.ts";
import { inRange } from "../map/sight.ts";
import { BUILT, figuresOf, type TickContext } from "../tick-context.ts";
import type { Unit } from "../types.ts";

/** Returns the cost of entering a cell, which rises with the units on it and with a deposit. */
function crowdingCost({ crowd, level, state }: TickContext, cell: number): number {
  const grown = level.deposits[cell] !== undefined && state.deposits[cell] !== 0;
  return (crowd[cell] ?? 0) + (grown ? 1 : 0);
}

function openAround({ level, crowd }: TickContext, cell: number): number[] {
  return neighbours(level.size, cell).filter(
    (next) => level.terrain[next] === GRASS && (crowd[next] ?? 0) < BUILT,
  );
}

function place({ crowd }: TickContext, unit: Unit, cell: number): void {
  crowd[unit.at] = (crowd[unit.at] ?? 1) - 1;
  crowd[cell] = (crowd[cell] ?? 0) + 1;
  unit.at = cell;
}

/**
 * Returns a step toward the goal or, where a building is in the way, the step aside that leads
 * round it.
 */
function nextStep(context: TickContext, from: number, goal: number): number | undefined {
  const field = stepsTo(context.level, goal, from);
  const left = (cell: number): number => field[cell] ?? NO_WAY;
  const nearer = (cell: number): boolean => left(cell) < left(from);
  const open = openAround(context, from);
  const ahead = open.filter(nearer);
  const choices =
    ahead.length > 0
      ? ahead
      : open.filter((cell) => left(cell) === left(from) && openAround(context, cell).some(nearer));
  return leastBy(
    choices,
    (cell) =>
      crowdingCost(context, cell) + Math.sqrt(squaredDistance(context.level.size, cell, goal)),
  );
}

/**
 * Walks for one tick, or until `goal` is within `range`. Returns false if the unit could not take a
 * step.
 */
export function walk(context: TickContext, unit: Unit, goal: number, range: number): boolean {
  const start = unit.at;
  for (let step = figuresOf(context, unit).speed; step > 0; step--) {
    if (inRange(context.level.size, unit.at, goal, range)) break;
    const next = nextStep(context, unit.at, goal);
    if (next === undefined) break;
    place(context, unit, next);
  }
  if (unit.at !== start) unit.doing = "walk";
  return unit.at !== start;
}

/** Moves a unit that shares its cell to an emptier neighbour that `suits` accepts. */
export function makeRoom(context: TickContext, unit: Unit, suits: (cell: number) => boolean): void {
  const others = (context.crowd[unit.at] ?? 0) - 1;
  if (others <= 0) return;
  const roomiest = leastBy(openAround(context, unit.at).filter(suits), (one) =>
    crowdingCost(context, one),
  );
  if (roomiest !== undefined && crowdingCost(context, roomiest) < others)
    place(context, unit, roomiest);
}

/** Reserves a cell for a new unit beside `cell`, on the side that faces the middle of the map. */
export function claimSpawnCell(context: TickContext, cell: number): number {
  const { size } = context.level;
  const spawn =
    leastBy(
      openAround(context, cell),
      (next) => crowdingCost(context, next) + fromMiddle(size, next) / square(size),
    ) ?? cell;
  context.crowd[spawn] = (context.crowd[spawn] ?? 0) + 1;
  return spawn;
}

/** The distance is measured to the opposite cell, so that it is the same from all four corners. */
function fromMiddle(size: number, cell: number): number {
  return squaredDistance(size, cell, size * size - 1 - cell) / 4;
}
