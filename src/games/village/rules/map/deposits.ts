// These functions find the deposits on the map, and the rate at which they can be harvested.

import { distance, squaredDistance } from "../../../../sdk/game/grid.ts";
import { at } from "../../../../sdk/game/json.ts";
import { leastBy } from "../../../../sdk/game/order.ts";
import type { Kind, Rate } from "../economy/types.ts";
import type { Level, Placement } from "../types.ts";
import { kindOf } from "../units.ts";

/** This holds, by cell, what is left of each deposit that is known to have been harvested. */
export type Worked = Readonly<Record<number, number>>;

export function leftAt(level: Level, worked: Worked, cell: number): number {
  const resource = level.deposits[cell];
  if (resource === undefined) return 0;
  return worked[cell] ?? at(level.economy.resources, resource).deposit;
}

/** Returns the resource at a cell, unless the deposit is used up. */
export function resourceAt(level: Level, worked: Worked, cell: number): number | undefined {
  return worked[cell] === 0 ? undefined : level.deposits[cell];
}

export function nearestDeposit(
  level: Level,
  worked: Worked,
  resource: number,
  from: number,
): number | undefined {
  const cells = Object.keys(level.deposits)
    .map(Number)
    .filter((cell) => resourceAt(level, worked, cell) === resource);
  return leastBy(cells, (cell) => squaredDistance(level.size, cell, from));
}

export function perTick({ amount, ticks }: Rate): number {
  return amount / ticks;
}

export function collectorsAmong<T extends Placement>(level: Level, units: T[]): T[] {
  return units.filter((unit) => kindOf(level, unit).collects);
}

/**
 * Returns the best rate among the collectors near a deposit, or the root's if none is near. The
 * worker's own rate applies if it is better.
 */
export function rateAt(
  level: Level,
  collectors: Placement[],
  worker: { kind: number },
  cell: number,
): Rate | undefined {
  const resource = level.deposits[cell];
  const better = (best: Rate | undefined, { yields }: Kind): Rate | undefined => {
    const rate = yields.find((one) => one.resource === resource);
    return rate && (!best || perTick(rate) > perTick(best)) ? rate : best;
  };
  let best: Rate | undefined;
  for (const collector of collectors) {
    if (distance(level.size, collector.at, cell) <= level.figures.collectorReach)
      best = better(best, kindOf(level, collector));
  }
  best ??= level.economy.kinds.filter(({ root }) => root).reduce(better, undefined);
  return better(best, kindOf(level, worker));
}
