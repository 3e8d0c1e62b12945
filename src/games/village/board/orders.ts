// Works out the orders that a tap stands for, and predicts the view after the pending commands.
import { entries, squaredDistance, within } from "../../../sdk/game/grid.ts";
import { at } from "../../../sdk/game/json.ts";
import { leastBy } from "../../../sdk/game/order.ts";
import { giveOrders } from "../rules/commands/orders.ts";
import type { GroupCommand } from "../rules/commands/refusals.ts";
import { isBuilding, walks } from "../rules/economy/tree.ts";
import { nearestDeposit, resourceAt } from "../rules/map/deposits.ts";
import { siteFault, takenCells } from "../rules/map/sites.ts";
import type { Command, Level, Order, SeenUnit, View } from "../rules/types.ts";
import { hostile, kindOf, ownedBy, populationOf, productions, recipeOf } from "../rules/units.ts";

/** A tap hits a cell, and may hit a unit on it. A building site counts as its builder. */
export interface Hit {
  cell: number;
  id?: number;
}

export function predictView(level: Level, view: View, pending: Command[]): View {
  if (!view.me || pending.length === 0) return view;
  const units = Object.fromEntries(entries(view.units).map(([id, unit]) => [id, { ...unit }]));
  const predicted = { ...view, units, me: { ...view.me, stock: [...view.me.stock] } };
  for (const command of pending) giveOrders(level, predicted, command);
  predicted.me.population = populationOf(level, ownedBy(units, view.me.seat));
  return predicted;
}

export function ownIds(view: View, test: (unit: SeenUnit) => boolean): number[] {
  return entries(view.units)
    .filter(([, unit]) => unit.owner === view.me?.seat && test(unit))
    .map(([id]) => id);
}

export function isIdle(level: Level, unit: SeenUnit): boolean {
  const { behaviour, harvests, makes } = kindOf(level, unit);
  return behaviour === "worker" && harvests.length + makes.length > 0 && unit.orders?.length === 0;
}

export function idleWorkers(level: Level, view: View): number[] {
  return ownIds(view, (unit) => isIdle(level, unit));
}

export function soldiers(level: Level, view: View): number[] {
  return ownIds(view, (unit) => kindOf(level, unit).behaviour === "soldier");
}

/** Says whether a unit has a building to put up. Another order would scrap that building. */
export function isBuilder(unit: SeenUnit): boolean {
  return productions(unit).some((order) => order.at !== null);
}

/** Returns a unit's progress with one of its orders, from 0 to 1. */
export function progressOf(level: Level, unit: SeenUnit, order: Order): number {
  if (order.type !== "produce" || order !== unit.orders?.[0]) return 0;
  return Math.min(1, (unit.work ?? 0) / (recipeOf(level, unit, order.kind)?.ticks ?? 1));
}

/** Returns the cell of a seat's oldest root building that is known, or else the cell where it started. */
export function homeOf(level: Level, view: View, seat: number): number {
  const known = ownedBy({ ...view.landmarks, ...view.units }, seat);
  return known.find((unit) => kindOf(level, unit).root)?.at ?? at(level.homes, seat);
}

/** Returns the nearest deposit that a new collector would improve, because none as good serves it yet. */
function unservedDeposit(
  level: Level,
  view: View,
  own: SeenUnit[],
  kind: number,
  from: number,
): number | undefined {
  const { size, figures } = level;
  const planned = own
    .flatMap(productions)
    .flatMap((order) => (order.at === null ? [] : { ...order, at: order.at }));
  const alike = [...own, ...planned]
    .filter((one) => one.kind === kind)
    .flatMap((one) => within(size, one.at, figures.collectorReach));
  const passed = { ...view.deposits, ...Object.fromEntries(alike.map((cell) => [cell, 0])) };
  const nearest = kindOf(level, { kind }).yields.flatMap(
    ({ resource }) => nearestDeposit(level, passed, resource, from) ?? [],
  );
  return leastBy(nearest, (cell) => squaredDistance(size, cell, from));
}

/**
 * Returns the cells where a building may stand. The first is the best: a collector goes near what it
 * serves, a tower towards the middle of the map, and anything else near home. None blocks harvesters.
 */
export function sitesFor(
  level: Level,
  view: View,
  { unit, kind }: { unit: number; kind: number },
): number[] {
  const { size, figures } = level;
  const maker = at(view.units, unit);
  const own = ownedBy(view.units, maker.owner);
  const taken = takenCells(level, own, view.landmarks);
  const { root, behaviour } = kindOf(level, { kind });
  const home = homeOf(level, view, maker.owner ?? 0);
  const middle = Math.floor(size / 2) * (size + 1);
  const front = leastBy(within(size, home, 4), (cell) => squaredDistance(size, cell, middle));
  const near =
    (behaviour === "tower"
      ? front
      : root
        ? maker.at
        : unservedDeposit(level, view, own, kind, home)) ?? home;
  // Buildings are drawn larger than their cells, so they look best with two cells between them.
  const busy = new Set([
    ...taken.flatMap((cell) => within(size, cell, 2)),
    ...entries(level.deposits).flatMap(([cell]) =>
      view.deposits[cell] === 0 ? [] : within(size, cell, 1),
    ),
  ]);
  const cost = (cell: number): number =>
    (near === home ? 1 : 4) * squaredDistance(size, cell, near) +
    (busy.has(cell) ? figures.collectorReach ** 2 : 0);
  return within(size, maker.at, isBuilding(kindOf(level, maker)) ? figures.collectorReach : size)
    .filter((cell) => siteFault(level, view.deposits, taken, cell) === null)
    .sort((a, b) => cost(a) - cost(b));
}

export function isFoe(level: Level, view: View, { id }: Hit): boolean {
  const unit = id === undefined ? undefined : (view.units[id] ?? view.landmarks[id]);
  return unit !== undefined && hostile(level, view.me?.seat ?? null, unit.owner);
}

/** Returns the orders for a tap. Workers harvest there, soldiers attack, and other units walk there. */
export function ordersFor(
  level: Level,
  view: View,
  selected: number[],
  hit: Hit,
  march: boolean,
): GroupCommand[] {
  const { cell, id: target } = hit;
  const kind = (id: number) => kindOf(level, at(view.units, id));
  const walkers = selected.filter((id) => walks(kind(id)));
  if (walkers.length === 0) return [];
  if (!march && isFoe(level, view, hit))
    return [{ type: "attack", units: walkers, at: cell, target }];
  const resource = resourceAt(level, view.deposits, cell);
  const harvesters = walkers.filter((id) => kind(id).behaviour === "worker");
  if (resource !== undefined && harvesters.length > 0)
    return [{ type: "harvest", units: harvesters, at: cell }];
  const atWar = !march && level.mode !== "prosperity";
  const fighters = walkers.filter((id) => atWar && kind(id).behaviour === "soldier");
  const orders: GroupCommand[] = [
    { type: "attack", units: fighters, at: cell },
    { type: "move", units: walkers.filter((id) => !fighters.includes(id)), to: cell },
  ];
  return orders.filter(({ units }) => units.length > 0);
}
