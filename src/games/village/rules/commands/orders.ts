// This module puts commands into units' queues. The board also runs it on its view, to show an
// order at once.

import type { Rejection } from "../../../../sdk/game/contract.ts";
import { at } from "../../../../sdk/game/json.ts";
import { isBuilding } from "../economy/tree.ts";
import type { Command, Level, Order, SeenUnit, VillageTypes } from "../types.ts";
import { addTo, kindOf, priceOf, productions } from "../units.ts";
import { eligibleUnits, type GroupCommand, type Known, refusal } from "./refusals.ts";

function orderOf(command: GroupCommand): Order {
  switch (command.type) {
    case "stop":
      return { type: "stop" };
    case "move":
      return { type: "move", to: command.to };
    case "harvest":
      return { type: "harvest", at: command.at };
    case "attack":
      return { type: "attack", at: command.at, target: command.target ?? null };
  }
}

/**
 * Refunds the orders that are dropped from the queue, and resets the progress if its first order
 * has changed.
 */
function setOrders(level: Level, stock: number[], unit: SeenUnit, orders: Order[]): void {
  for (const order of productions(unit)) {
    if (!orders.includes(order)) addTo(stock, priceOf(level, unit, order.kind));
  }
  if (orders[0] !== unit.orders?.[0]) unit.work = 0;
  unit.orders = orders;
}

/** Changes the units and the stock of `known`, or returns the refusal. */
export function giveOrders(
  level: Level,
  known: Known,
  command: Command,
): Rejection<VillageTypes> | null {
  const { stock } = known.me;
  if ("units" in command) {
    const able = eligibleUnits(level, known, command);
    if (!Array.isArray(able)) return able;
    for (const id of able) {
      const unit = at(known.units, id);
      const kept = command.queue ? (unit.orders ?? []) : [];
      const idle = command.type === "stop" && kept.length === 0;
      setOrders(level, stock, unit, idle ? [] : [...kept, orderOf(command)]);
    }
    return null;
  }

  const refused = refusal(level, known, command);
  if (refused) return refused;
  const unit = at(known.units, command.unit);
  const { orders = [] } = unit;
  if (command.type === "cancel") {
    const rest = orders.filter((_, index) => index !== command.index);
    setOrders(level, stock, unit, rest);
    return null;
  }
  if (command.type === "rally") {
    if (command.at === null) delete unit.rally;
    else unit.rally = command.at;
    return null;
  }
  const { kind } = command;
  const site = isBuilding(kindOf(level, command)) ? (command.at ?? null) : null;
  const order: Order = { type: "produce", kind, at: site };
  addTo(stock, priceOf(level, unit, kind), -1);
  // A worker that is called off to build goes back to its harvest afterwards.
  const resumed = orders.filter(({ type }) => type === "harvest").slice(0, 1);
  const next = command.queue ? [...orders, order] : [...productions(unit), order, ...resumed];
  setOrders(level, stock, unit, next);
  return null;
}
