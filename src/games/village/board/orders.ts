// Works out the orders that a tap stands for, and predicts the view after the pending commands.

import type { Point } from "../../../sdk/board/viewport/camera.ts";
import { entries, squaredDistance, within } from "../../../sdk/game/grid.ts";
import { at } from "../../../sdk/game/json.ts";
import { leastBy } from "../../../sdk/game/order.ts";
import { giveOrders } from "../rules/commands/orders.ts";
import { walks } from "../rules/economy/tree.ts";
import { nearestDeposit, resourceAt } from "../rules/map/deposits.ts";
import { siteFault, takenCells } from "../rules/map/sites.ts";
import type { Command, Level, Placement, SeenUnit, View } from "../rules/types.ts";
import { hostile, kindOf, ownedBy } from "../rules/units.ts";

/** This is a unit with the position at which it is currently drawn. */
export interface DrawnUnit extends Point {
  id: number;
  unit: Placement | SeenUnit;
}

/** A tap may miss a unit by this many cells. */
const TAP_RADIUS = 0.62;

export function predictView(level: Level, view: View, pending: Command[]): View {
  if (!view.me || pending.length === 0) return view;
  const units = Object.fromEntries(entries(view.units).map(([id, unit]) => [id, { ...unit }]));
  const predicted = { ...view, units, me: { ...view.me, stock: [...view.me.stock] } };
  for (const command of pending) giveOrders(level, predicted, command);
  return predicted;
}

export function drawnUnitAt(drawnUnits: DrawnUnit[], point: Point): DrawnUnit | undefined {
  const away = ({ x, y }: DrawnUnit): number => Math.hypot(x - point.x, y - point.y);
  return leastBy(
    drawnUnits.filter((drawn) => away(drawn) < TAP_RADIUS),
    away,
  );
}

export function ownIds(view: View, test: (unit: SeenUnit) => boolean): number[] {
  return entries(view.units)
    .filter(([, unit]) => unit.owner === view.me?.seat && test(unit))
    .map(([id]) => id);
}

export function idleWorkers(level: Level, view: View): number[] {
  return ownIds(view, (unit) => {
    const { behaviour, harvests, makes } = kindOf(level, unit);
    return (
      behaviour === "worker" && harvests.length + makes.length > 0 && unit.orders?.length === 0
    );
  });
}

export function soldiers(level: Level, view: View): number[] {
  return ownIds(view, (unit) => kindOf(level, unit).behaviour === "soldier");
}

/**
 * Returns the cells where a building may stand. The first is nearest to what the building serves,
 * without blocking harvesters.
 */
export function sitesFor(
  level: Level,
  view: View,
  placing: { unit: number; kind: number },
): number[] {
  const { size } = level;
  const maker = at(view.units, placing.unit);
  const taken = takenCells(level, ownedBy(view.units, maker.owner), view.landmarks);
  const { yields, root } = kindOf(level, placing);
  const served = root ? undefined : yields[0];
  const near =
    (served && nearestDeposit(level, view.deposits, served.resource, maker.at)) ?? maker.at;
  const busy = new Set([
    maker.at,
    ...entries(level.deposits).flatMap(([cell]) => within(size, cell, 1)),
  ]);
  const cost = (cell: number): number =>
    squaredDistance(size, cell, near) + (busy.has(cell) ? level.figures.collectorReach ** 2 : 0);
  return within(size, maker.at, walks(kindOf(level, maker)) ? size : level.figures.collectorReach)
    .filter((cell) => siteFault(level, view.deposits, taken, cell) === null)
    .sort((a, b) => cost(a) - cost(b));
}

/**
 * Returns the orders for a tap on `cell`. Workers harvest there, soldiers attack, and other units
 * walk there.
 */
export function ordersFor(
  level: Level,
  view: View,
  selected: number[],
  { cell, drawn, march }: { cell: number; drawn: DrawnUnit | undefined; march: boolean },
): Extract<Command, { units: number[] }>[] {
  const kind = (id: number) => kindOf(level, at(view.units, id));
  const walkers = selected.filter((id) => walks(kind(id)));
  if (walkers.length === 0) return [];
  if (drawn && !march && hostile(level, view.me?.seat ?? null, drawn.unit.owner))
    return [{ type: "attack", units: walkers, at: drawn.unit.at, target: drawn.id }];
  const resource = resourceAt(level, view.deposits, cell);
  const harvesters = walkers.filter((id) => kind(id).behaviour === "worker");
  if (resource !== undefined && harvesters.length > 0)
    return [{ type: "harvest", units: harvesters, at: cell }];
  const atWar = !march && level.mode !== "prosperity";
  const fighters = walkers.filter((id) => atWar && kind(id).behaviour === "soldier");
  const orders: Extract<Command, { units: number[] }>[] = [
    { type: "attack", units: fighters, at: cell },
    { type: "move", units: walkers.filter((id) => !fighters.includes(id)), to: cell },
  ];
  return orders.filter(({ units }) => units.length > 0);
}
