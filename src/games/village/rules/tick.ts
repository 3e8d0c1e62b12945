import type { Context } from "../../../sdk/game/contract.ts";
import { entries } from "../../../sdk/game/grid.ts";
import { attack, autoAttack, removeDestroyed } from "./actions/combat.ts";
import { makeRoom, walk } from "./actions/walking.ts";
import { harvest, produce } from "./actions/work.ts";
import { walks } from "./economy/tree.ts";
import { collectHarvests, collectOutputs, payUpkeep } from "./income.ts";
import { inRange, sightOf } from "./map/sight.ts";
import { eliminate, recordOutcome } from "./outcome.ts";
import { placementOf, type TickContext, tickContextOf } from "./tick-context.ts";
import type { Event, Order, State, Unit, VillageTypes } from "./types.ts";
import { kindOf } from "./units.ts";
import { runInvasion } from "./waves.ts";

const STAGES = [
  collectOutputs,
  collectHarvests,
  payUpkeep,
  act,
  runInvasion,
  removeDestroyed,
  eliminateRootless,
  rememberSeen,
];

export function tick(state: State, { level, random }: Context<VillageTypes>): Event[] {
  if (state.result) return [];
  state.tick++;
  const context = tickContextOf(state, { level, random });
  for (const stage of STAGES) stage(context);
  recordOutcome(state, level);
  return context.events;
}

/** Runs one tick of an order, and returns whether the order is finished. */
function follow(context: TickContext, unit: Unit, order: Order): boolean {
  if (order.type === "attack") return attack(context, unit, order);
  if (order.type === "stop" || unit.owner === null) return true;
  if (order.type === "harvest") return harvest(context, unit, unit.owner, order);
  if (order.type === "produce") return produce(context, unit, unit.owner, order);
  // A cell beside the goal is near enough when something already stands on the goal.
  const near = context.crowd[order.to] ? 1 : 0;
  return (
    !walk(context, unit, order.to, near) || inRange(context.level.size, unit.at, order.to, near)
  );
}

function act(context: TickContext): void {
  for (const unit of context.units) {
    // A unit whose upkeep is unpaid works at half speed, by skipping every other tick.
    if (unit.hungry && context.state.tick % 2 === 1) continue;
    unit.doing = "idle";
    unit.aim = null;
    const [order] = unit.orders;
    if (order && follow(context, unit, order)) {
      unit.orders.shift();
      unit.work = 0;
    }
    if (!walks(kindOf(context.level, unit))) autoAttack(context, unit);
    else if (!order && !autoAttack(context, unit)) makeRoom(context, unit, () => true);
  }
}

function eliminateRootless({ state, level, units, events }: TickContext): void {
  const roots = units.filter((unit) => kindOf(level, unit).root);
  if (roots.every(({ hp }) => hp > 0)) return;
  const left = Object.values(state.units).filter((unit) => kindOf(level, unit).root);
  for (const [seat, { fell }] of state.villages.entries()) {
    if (fell === null && !left.some(({ owner }) => owner === seat))
      events.push(eliminate(state, seat));
  }
}

/** Each seat remembers the deposits and the other seats' buildings that it sees. */
export function rememberSeen({ state, level }: Pick<TickContext, "state" | "level">): void {
  const units = Object.values(state.units);
  const buildings = entries(state.units).filter(([, unit]) => !walks(kindOf(level, unit)));
  const worked = entries(state.deposits);
  for (const [seat, { deposits, landmarks }] of state.villages.entries()) {
    const seen = sightOf(level, units, seat);
    for (const [cell, left] of worked) if (seen[cell]) deposits[cell] = left;
    for (const [id, { at, owner }] of entries(landmarks)) {
      const gone = state.villages[owner ?? seat]?.fell !== null;
      if (gone || (seen[at] && state.units[id]?.at !== at)) delete landmarks[id];
    }
    for (const [id, building] of buildings) {
      if (building.owner !== seat && seen[building.at]) landmarks[id] = placementOf(building);
    }
  }
}
