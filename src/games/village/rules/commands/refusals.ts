// This module decides whether a command is refused, and why. It reads only what the seat knows, so
// the board can use it too.

import type { Rejection } from "../../../../sdk/game/contract.ts";
import { distance } from "../../../../sdk/game/grid.ts";
import { at } from "../../../../sdk/game/json.ts";
import { isBuilding, isResearch, total, walks } from "../economy/tree.ts";
import { GRASS, MOST_ORDERS, MOST_UNITS } from "../figures.ts";
import { collectorsAmong, rateAt, resourceAt } from "../map/deposits.ts";
import { siteFault, takenCells } from "../map/sites.ts";
import type { Command, Level, Me, SeenUnit, View, VillageTypes } from "../types.ts";
import {
  batchOf,
  countByKind,
  countHeld,
  hires,
  kindOf,
  ownedBy,
  populationOf,
  priceOf,
  productions,
  recipeOf,
} from "../units.ts";
import { upgradedKind } from "../upgrades.ts";

/** Of `units`, only the seat's own are read. */
export interface Known extends Pick<View, "units" | "landmarks" | "deposits"> {
  me: Pick<Me, "seat" | "stock" | "short" | "researched">;
}

export type GroupCommand = Extract<Command, { units: number[] }>;

/** Returns why a seat has no room for `count` more of a kind that stands on the map, or null. */
function lacksRoom(
  level: Level,
  own: SeenUnit[],
  kind: number,
  count: number,
): Rejection<VillageTypes> | null {
  const onMap = countByKind(level, own, true).filter(
    (_, one) => !isResearch(kindOf(level, { kind: one })),
  );
  if (total(onMap) + count > MOST_UNITS)
    return { refused: "too_many_units", params: { most: MOST_UNITS } };
  const population = walks(kindOf(level, { kind })) && populationOf(level, own);
  return population && population.used + count > population.room ? { refused: "no_room" } : null;
}

/** Returns why `maker` cannot produce `kind` on any site, or null. `own` holds the seat's units. */
export function cannotMake(
  level: Level,
  me: Known["me"],
  own: SeenUnit[],
  maker: SeenUnit,
  kind: number,
): Rejection<VillageTypes> | null {
  if (!recipeOf(level, maker, kind)) return { refused: "cannot_make" };
  const { resources } = level.economy;
  const made = kindOf(level, { kind });
  const { requires, upkeep } = made;
  if (me.researched.includes(kind)) return { refused: "researched" };
  if (isResearch(made) && own.flatMap(productions).some((order) => order.kind === kind))
    return { refused: "being_researched" };
  const owned = countHeld(level, me, own);
  const missing = requires
    .filter((need) => at(owned, need.kind) < need.count)
    .map((need) => (need.count > 1 ? `${need.count} × ` : "") + kindOf(level, need).label);
  if (missing.length > 0) return { refused: "needs_units", params: { units: missing.join(", ") } };
  const unpaid = resources.find((_, one) => me.short[one] && at(upkeep, one) > 0);
  if (unpaid) return { refused: "upkeep_unpaid", params: { resource: unpaid.label } };
  const full = !isResearch(made) && lacksRoom(level, own, kind, batchOf(level, maker, kind));
  if (full) return full;
  if (productions(maker).length >= MOST_ORDERS)
    return { refused: "queue_full", params: { most: MOST_ORDERS } };
  for (const [resource, price] of priceOf(level, maker, kind).entries()) {
    const amount = price - at(me.stock, resource);
    if (amount <= 0) continue;
    return { refused: "needs_stock", params: { amount, resource: at(resources, resource).label } };
  }
  return null;
}

function cannotPlace(
  level: Level,
  known: Known,
  maker: SeenUnit,
  cell: number,
): Rejection<VillageTypes> | null {
  if (
    !walks(kindOf(level, maker)) &&
    distance(level.size, maker.at, cell) > level.figures.collectorReach
  )
    return { refused: "too_far", params: { cells: level.figures.collectorReach } };
  const taken = takenCells(level, ownedBy(known.units, known.me.seat), known.landmarks);
  const fault = siteFault(level, known.deposits, taken, cell);
  return fault && { refused: fault };
}

/** These are the codes of the refusals that need no parameters. */
type UnitFault = Exclude<Rejection<VillageTypes>, { params: object }>["refused"];

/** Returns a function that gives the code with which a unit refuses the command, or null. */
function unitChecker(
  level: Level,
  known: Known,
  command: GroupCommand,
): (unit: SeenUnit) => UnitFault | null {
  if (command.type === "stop") return (unit) => (kindOf(level, unit).stops ? null : "cannot_stop");
  const cell = command.type === "move" ? command.to : command.at;
  const own = ownedBy(known.units, known.me.seat);
  const collectors = collectorsAmong(level, own);
  const resource = resourceAt(level, known.deposits, cell);
  const building = [...own, ...Object.values(known.landmarks)].find(
    (one) => one.at === cell && !walks(kindOf(level, one)),
  );
  return (unit) => {
    const kind = kindOf(level, unit);
    if (!walks(kind)) return "cannot_walk";
    if (level.terrain[cell] !== GRASS) return "no_way";
    if (command.type === "attack") {
      if (level.mode === "prosperity") return "at_peace";
      return upgradedKind(level, known.me.researched, unit.kind).attack > 0 ? null : "unarmed";
    }
    if (command.type === "harvest") {
      if (resource === undefined) return "no_deposit";
      if (!kind.harvests.includes(resource)) return "cannot_harvest";
      return rateAt(level, collectors, unit, cell) ? null : "needs_collector";
    }
    const barred =
      (resource !== undefined && kind.visits?.resources.includes(resource) === false) ||
      (building && kind.visits?.kinds.includes(building.kind) === false);
    return barred ? "cannot_go" : null;
  };
}

/**
 * Returns the ids of the units that can follow a command, or the refusal if none can. The other
 * units keep their orders.
 */
export function eligibleUnits(
  level: Level,
  known: Known,
  command: GroupCommand,
): number[] | Rejection<VillageTypes> {
  const faultOf = unitChecker(level, known, command);
  const able: number[] = [];
  let refused: UnitFault | "queue_full" | undefined;
  for (const id of new Set(command.units)) {
    const unit = known.units[id];
    if (unit?.owner !== known.me.seat) continue;
    const fault = faultOf(unit) ?? (isFull(unit, command) ? "queue_full" : null);
    if (fault) refused ??= fault;
    else able.push(id);
  }
  return able.length > 0 ? able : { refused: refused ?? "no_unit", params: { most: MOST_ORDERS } };
}

function isFull({ orders = [] }: SeenUnit, { queue }: { queue?: boolean }): boolean {
  return queue === true && orders.length >= MOST_ORDERS;
}

export function refusal(
  level: Level,
  known: Known,
  command: Command,
): Rejection<VillageTypes> | null {
  if ("units" in command) {
    const able = eligibleUnits(level, known, command);
    return Array.isArray(able) ? null : able;
  }
  const unit = known.units[command.unit];
  if (unit?.owner !== known.me.seat) return { refused: "no_unit" };
  if (command.type === "cancel")
    return unit.orders?.[command.index] ? null : { refused: "no_order" };
  if (command.type === "rally") {
    if (!hires(level, unit)) return { refused: "cannot_rally" };
    return command.at === null || level.terrain[command.at] === GRASS
      ? null
      : { refused: "no_way" };
  }
  if (isFull(unit, command)) return { refused: "queue_full", params: { most: MOST_ORDERS } };
  const lacking = cannotMake(
    level,
    known.me,
    ownedBy(known.units, known.me.seat),
    unit,
    command.kind,
  );
  if (lacking || !isBuilding(kindOf(level, command))) return lacking;
  if (command.at === undefined) return { refused: "needs_site" };
  return cannotPlace(level, known, unit, command.at);
}
