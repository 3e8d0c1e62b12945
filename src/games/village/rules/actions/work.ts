// These functions run one tick of harvesting or producing. Each returns whether the order is
// finished.

import { distance, entries } from "../../../../sdk/game/grid.ts";
import { at } from "../../../../sdk/game/json.ts";
import { giveOrders } from "../commands/orders.ts";
import { isResearch, walks } from "../economy/tree.ts";
import { leftAt, nearestDeposit, rateAt } from "../map/deposits.ts";
import { buildingCells, siteFault } from "../map/sites.ts";
import { addUnit, BUILT, figuresOf, notifyOwner, type TickContext } from "../tick-context.ts";
import type { Production, Unit } from "../types.ts";
import { addTo, kindOf, priceOf, recipeOf } from "../units.ts";
import { upgradedRate } from "../upgrades.ts";
import { claimSpawnCell, walk } from "./walking.ts";

export function harvest(
  context: TickContext,
  unit: Unit,
  seat: number,
  order: { at: number },
): boolean {
  const { state, level } = context;
  const { deposits: known, researched } = at(state.villages, seat);
  const resource = at(level.deposits, order.at);
  const beside = (): boolean => distance(level.size, unit.at, order.at) <= 1;
  if (beside() && state.deposits[order.at] === 0) known[order.at] = 0;
  if (known[order.at] === 0) {
    const next = nearestDeposit(level, known, resource, order.at);
    if (next === undefined || unit.orders.length > 1) return true;
    order.at = next;
    unit.work = 0;
  }
  if (!beside()) return !walk(context, unit, order.at, 1);

  const rate = rateAt(level, at(context.collectors, seat), unit, order.at);
  if (!rate) return true;
  unit.doing = "harvest";
  unit.aim = order.at;
  if (++unit.work < rate.ticks) return false;
  const left = leftAt(level, state.deposits, order.at);
  unit.work = 0;
  unit.load = Math.min(upgradedRate(level, researched, unit.kind, rate).amount, left);
  unit.carries = resource;
  state.deposits[order.at] = left - unit.load;
  return false;
}

export function produce(
  context: TickContext,
  unit: Unit,
  seat: number,
  order: Production,
): boolean {
  const { state, level } = context;
  const { kind, at: site } = order;
  const maker = figuresOf(context, unit);
  const { ticks = 0, count = 1 } = recipeOf(level, unit, kind) ?? {};
  const giveUp = (): boolean => {
    addTo(at(state.villages, seat).stock, priceOf(level, unit, kind));
    notifyOwner(context, "thwarted", { kind, owner: seat, at: site ?? unit.at });
    return true;
  };

  if (site !== null && walks(maker) && distance(level.size, unit.at, site) > 1)
    return !walk(context, unit, site, 1) && giveUp();
  const starting = unit.work === 0;
  unit.work += site === null ? 1 : maker.buildSpeed;
  if (site !== null && (starting || unit.work >= ticks)) {
    const standing = buildingCells(level, Object.values(state.units));
    if (siteFault(level, state.deposits, standing, site)) return giveUp();
  }
  unit.doing = "produce";
  unit.aim = site;
  if (unit.work < ticks) return false;

  if (isResearch(kindOf(level, order))) {
    finishResearch(context, seat, kind);
    return true;
  }
  if (site !== null) context.crowd[site] = (context.crowd[site] ?? 0) + BUILT;
  for (let made = 0; made < count; made++) {
    const cell = site ?? claimSpawnCell(context, unit.at);
    const recruit = addUnit(context, { kind, owner: seat, at: cell });
    if (site === null && unit.rally !== undefined) sendToRally(context, recruit, seat, unit.rally);
    notifyOwner(context, "made", recruit);
  }
  return true;
}

function finishResearch({ state, level, events }: TickContext, seat: number, kind: number): void {
  at(state.villages, seat).researched.push(kind);
  const isPublic = kindOf(level, { kind }).behaviour === "age";
  events.push({ type: "researched", seat, kind, ...(isPublic ? {} : { witnesses: [seat] }) });
}

/**
 * A new soldier attacks at the rally point, and a new worker harvests there. If that is refused,
 * the unit walks there.
 */
function sendToRally(
  { state, level }: TickContext,
  recruit: Unit,
  seat: number,
  cell: number,
): void {
  const village = at(state.villages, seat);
  const known = { ...village, units: state.units, me: { ...village, seat } };
  const units = entries(state.units).flatMap(([id, unit]) => (unit === recruit ? id : []));
  const type = kindOf(level, recruit).behaviour === "soldier" ? "attack" : "harvest";
  if (giveOrders(level, known, { type, units, at: cell }))
    giveOrders(level, known, { type: "move", units, to: cell });
}
