import { coordinates } from "../../../../sdk/game/grid.ts";
import { at } from "../../../../sdk/game/json.ts";
import { walks } from "../economy/tree.ts";
import { ALARM_EVERY } from "../figures.ts";
import { inRange, sightRadius } from "../map/sight.ts";
import { landmarkOf, removeUnits, tellOwner, type World } from "../tick-context.ts";
import type { Order, Unit } from "../types.ts";
import { kindOf } from "../units.ts";
import { makeRoom, walk } from "./walking.ts";

/** The nearest foe within `radius`; armed walkers come before all else. */
function chooseFoe({ level, foes }: World, unit: Unit, radius: number): Unit | undefined {
  const reach = radius * (radius + 1);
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
    const cost = kindOf(level, foe).behaviour === "soldier" ? away : away + reach;
    if (cost >= least) continue;
    chosen = foe;
    least = cost;
    bound = Math.min(bound, cost);
  }
  return chosen;
}

function raiseAlarm(world: World, victim: Unit): void {
  if (victim.owner === null) return;
  const village = at(world.state.villages, victim.owner);
  if (village.alarmed !== null && world.state.tick - village.alarmed < ALARM_EVERY) return;
  village.alarmed = world.state.tick;
  tellOwner(world, "attacked", victim);
}

/** Closes in, and strikes if that brings the foe in range. */
function engage(world: World, unit: Unit, foe: Unit): void {
  const { size } = world.level;
  const kind = kindOf(world.level, unit);
  const reaches = (cell: number): boolean => inRange(size, cell, foe.at, kind.range);
  if (!reaches(unit.at)) walk(world, unit, foe.at, kind.range);
  else if (walks(kind)) makeRoom(world, unit, reaches);
  if (!reaches(unit.at)) return;
  foe.hp -= kind.attack;
  unit.doing = "fight";
  unit.aim = foe.at;
  raiseAlarm(world, foe);
}

/** Soldiers go for what they see; anything else that is armed strikes what comes in range. */
export function guard(world: World, unit: Unit): boolean {
  const { attack, behaviour, range } = kindOf(world.level, unit);
  if (attack === 0) return false;
  const foe = chooseFoe(
    world,
    unit,
    behaviour === "soldier" ? sightRadius(world.level, unit) : range,
  );
  if (foe) engage(world, unit, foe);
  return foe !== undefined;
}

/** Pursues its target while that is in sight; otherwise fights its way to where it last was. */
export function attack(
  world: World,
  unit: Unit,
  order: Extract<Order, { type: "attack" }>,
): boolean {
  const target = order.target === null ? undefined : world.state.units[order.target];
  if (target && world.foes.get(unit.owner)?.includes(target)) {
    order.at = target.at;
    engage(world, unit, target);
    return false;
  }
  return !guard(world, unit) && !walk(world, unit, order.at, 1);
}

/** Blows of one tick land together, so the fallen have had their turn. */
export function buryFallen({ state, units, sight, events }: World): void {
  const fallen = units.filter(({ hp }) => hp <= 0);
  for (const unit of fallen) {
    const witnesses = [...sight.keys()].filter((seat) => sight[seat]?.[unit.at]);
    events.push({ type: "destroyed", ...landmarkOf(unit), witnesses });
  }
  if (fallen.length > 0) removeUnits(state, ({ hp }) => hp <= 0);
}
