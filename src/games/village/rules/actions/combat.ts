import { coordinates } from "../../../../sdk/game/grid.ts";
import { at } from "../../../../sdk/game/json.ts";
import { bonusAgainst, damageOf } from "../damage.ts";
import { walks } from "../economy/tree.ts";
import { ALARM_EVERY } from "../figures.ts";
import { inRange } from "../map/sight.ts";
import {
  figuresOf,
  notifyOwner,
  placementOf,
  removeUnits,
  type TickContext,
} from "../tick-context.ts";
import type { Order, Unit } from "../types.ts";
import { kindOf } from "../units.ts";
import { makeRoom, walk } from "./walking.ts";

/**
 * Returns the nearest enemy within `radius`. Soldiers, and whatever the unit has a bonus against,
 * are chosen before the rest.
 */
function chooseFoe({ level, foes }: TickContext, unit: Unit, radius: number): Unit | undefined {
  const reach = radius * (radius + 1);
  const kind = kindOf(level, unit);
  const { columns, rows } = coordinates(level.size);
  const x = columns[unit.at] as number;
  const y = rows[unit.at] as number;
  let chosen: Unit | undefined;
  let least = Number.POSITIVE_INFINITY;
  let bound = reach + 1;
  for (const foe of foes.get(unit.owner) ?? []) {
    const across = (columns[foe.at] as number) - x;
    const down = (rows[foe.at] as number) - y;
    const away = across * across + down * down;
    if (away >= bound || foe.hp <= 0) continue;
    const isPreferred =
      kindOf(level, foe).behaviour === "soldier" || bonusAgainst(level, kind, foe.kind) > 0;
    const cost = isPreferred ? away : away + reach;
    if (cost >= least) continue;
    chosen = foe;
    least = cost;
    bound = Math.min(bound, cost);
  }
  return chosen;
}

function raiseAlarm(context: TickContext, victim: Unit): void {
  if (victim.owner === null) return;
  const village = at(context.state.villages, victim.owner);
  if (village.alarmed !== null && context.state.tick - village.alarmed < ALARM_EVERY) return;
  village.alarmed = context.state.tick;
  notifyOwner(context, "attacked", victim);
}

/** Moves toward the enemy, and attacks if it is then in range. */
function engage(context: TickContext, unit: Unit, foe: Unit): void {
  const { size } = context.level;
  const kind = figuresOf(context, unit);
  const reaches = (cell: number): boolean => inRange(size, cell, foe.at, kind.range);
  if (!reaches(unit.at)) walk(context, unit, foe.at, kind.range);
  else if (walks(kind)) makeRoom(context, unit, reaches);
  if (!reaches(unit.at)) return;
  foe.hp -= damageOf(context.level, kind, foe.kind, figuresOf(context, foe).armour);
  unit.doing = "fight";
  unit.aim = foe.at;
  raiseAlarm(context, foe);
}

/**
 * A soldier attacks any enemy that it sees. Any other armed unit attacks only what comes in range.
 */
export function autoAttack(context: TickContext, unit: Unit): boolean {
  const { attack, behaviour, range } = figuresOf(context, unit);
  if (attack === 0) return false;
  const foe = chooseFoe(
    context,
    unit,
    behaviour === "soldier" ? Math.max(range, context.level.figures.sight) : range,
  );
  if (foe) engage(context, unit, foe);
  return foe !== undefined;
}

/**
 * The unit pursues its target while that is in sight. Otherwise it fights its way to where the
 * target last was.
 */
export function attack(
  context: TickContext,
  unit: Unit,
  order: Extract<Order, { type: "attack" }>,
): boolean {
  const target = order.target === null ? undefined : context.state.units[order.target];
  if (target && context.foes.get(unit.owner)?.includes(target)) {
    order.at = target.at;
    engage(context, unit, target);
    return false;
  }
  return !autoAttack(context, unit) && !walk(context, unit, order.at, 1);
}

/**
 * Units are removed only after all have acted, so the attacks of one tick count as simultaneous.
 */
export function removeDestroyed({ state, units, sight, events }: TickContext): void {
  const destroyed = units.filter(({ hp }) => hp <= 0);
  for (const unit of destroyed) {
    const witnesses = [...sight.keys()].filter((seat) => sight[seat]?.[unit.at]);
    events.push({ type: "destroyed", ...placementOf(unit), witnesses });
  }
  if (destroyed.length > 0) removeUnits(state, ({ hp }) => hp <= 0);
}
