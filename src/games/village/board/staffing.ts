// Chooses the worker for a job, so that the player need not select one.
import { entries, squaredDistance } from "../../../sdk/game/grid.ts";
import { at } from "../../../sdk/game/json.ts";
import { leastBy } from "../../../sdk/game/order.ts";
import { walks } from "../rules/economy/tree.ts";
import { resourceAt } from "../rules/map/deposits.ts";
import type { Level, SeenUnit, View } from "../rules/types.ts";
import { kindOf, ownedBy, productions, recipeOf } from "../rules/units.ts";
import { homeOf, isBuilder, ownIds } from "./orders.ts";

/** Each worker on a deposit counts as this much squared distance to it. */
const CROWDING = 7;

/** Returns the resource that a worker harvests, or will go back to. */
function jobOf(level: Level, { orders = [] }: SeenUnit): number | undefined {
  const harvest = orders.find((order) => order.type === "harvest");
  return harvest && level.deposits[harvest.at];
}

/** Counts the seat's workers on each resource. */
export function crewSizes(level: Level, view: View): number[] {
  const jobs = ownIds(view, () => true).map((id) => jobOf(level, at(view.units, id)));
  return level.economy.resources.map(
    (_, resource) => jobs.filter((job) => job === resource).length,
  );
}

/** Ranks workers by how well they can be spared: the idle first, and then those of the largest crew. */
function spareRank(level: Level, view: View): (unit: SeenUnit) => number {
  const crews = crewSizes(level, view);
  return (unit) => {
    const job = jobOf(level, unit);
    return job === undefined ? Number.NEGATIVE_INFINITY : -at(crews, job);
  };
}

/** Returns the unit with the least `rank`. Of several, it is the one nearest to a cell. */
function best(
  level: Level,
  view: View,
  ids: number[],
  rank: (unit: SeenUnit) => number,
  cell: number,
): number | undefined {
  const least = Math.min(...ids.map((id) => rank(at(view.units, id))));
  const equals = ids.filter((id) => rank(at(view.units, id)) === least);
  return leastBy(equals, (id) => squaredDistance(level.size, at(view.units, id).at, cell));
}

export function harvestersOf(level: Level, view: View, resource: number): number[] {
  return ownIds(view, (unit) => kindOf(level, unit).harvests.includes(resource));
}

/**
 * Returns the deposit of a resource to send a worker to. It is near a collector of that resource, or else
 * near home. Workers are spread over the deposits there.
 */
export function depositFor(level: Level, view: View, resource: number): number | undefined {
  const seat = view.me?.seat ?? 0;
  const own = ownedBy(view.units, seat);
  const collectors = own.filter((unit) => {
    const { root, collects, yields } = kindOf(level, unit);
    return collects && !root && yields.some((rate) => rate.resource === resource);
  });
  const worked = own.flatMap(({ orders = [] }) =>
    orders.flatMap((order) => (order.type === "harvest" ? order.at : [])),
  );
  const cost = (cell: number): number =>
    Math.min(
      squaredDistance(level.size, cell, homeOf(level, view, seat)) +
        level.figures.collectorReach ** 2,
      ...collectors.map((one) => squaredDistance(level.size, cell, one.at)),
    ) +
    CROWDING * worked.filter((one) => one === cell).length;
  const cells = entries(level.deposits).flatMap(([cell]) =>
    resourceAt(level, view.deposits, cell) === resource ? cell : [],
  );
  return leastBy(cells, cost);
}

/** Returns the worker to move to a deposit. It is neither building nor already on that resource. */
export function workerFor(level: Level, view: View, deposit: number): number | undefined {
  const resource = at(level.deposits, deposit);
  const free = harvestersOf(level, view, resource).filter((id) => {
    const unit = at(view.units, id);
    return !isBuilder(unit) && jobOf(level, unit) !== resource;
  });
  return best(level, view, free, spareRank(level, view), deposit);
}

/** Returns the unit that should make a kind: the one with the shortest queue. Selected units go first. */
export function makerFor(
  level: Level,
  view: View,
  kind: number,
  selected: number[],
): number | undefined {
  const able = ownIds(view, (unit) => recipeOf(level, unit, kind) !== undefined);
  const chosen = able.filter((id) => selected.includes(id));
  const makers = chosen.length > 0 ? chosen : able;
  const queueOf = (id: number): number => productions(at(view.units, id)).length;
  const shortest = Math.min(...makers.map(queueOf));
  const spare = spareRank(level, view);
  const rank = (unit: SeenUnit): number => (walks(kindOf(level, unit)) ? spare(unit) : 0);
  return best(
    level,
    view,
    makers.filter((id) => queueOf(id) === shortest),
    rank,
    homeOf(level, view, view.me?.seat ?? 0),
  );
}
