import type { Context } from "../../../sdk/game/contract.ts";
import { entries } from "../../../sdk/game/grid.ts";
import { attack, buryFallen, guard } from "./actions/combat.ts";
import { makeRoom, walk } from "./actions/walking.ts";
import { harvest, produce } from "./actions/work.ts";
import { walks } from "./economy/tree.ts";
import { countHarvests, countProduce, payUpkeep } from "./income.ts";
import { inRange, sightOf } from "./map/sight.ts";
import { fall, settle } from "./outcome.ts";
import { landmarkOf, type World, worldOf } from "./tick-context.ts";
import type { Event, Order, State, Unit, VillageTypes } from "./types.ts";
import { kindOf } from "./units.ts";
import { invade } from "./waves.ts";

const STAGES = [
  countProduce,
  countHarvests,
  payUpkeep,
  act,
  invade,
  buryFallen,
  dropRootless,
  lookAround,
];

export function tick(state: State, context: Context<VillageTypes>): Event[] {
  if (state.result) return [];
  state.tick++;
  const world = worldOf(state, context);
  for (const stage of STAGES) stage(world);
  settle(state, context.level);
  return world.events;
}

/** One tick of an order. Returns whether it is done with. */
function follow(world: World, unit: Unit, order: Order): boolean {
  if (order.type === "attack") return attack(world, unit, order);
  if (order.type === "stop" || unit.owner === null) return true;
  if (order.type === "harvest") return harvest(world, unit, unit.owner, order);
  if (order.type === "produce") return produce(world, unit, unit.owner, order);
  // Beside the goal is near enough when something already stands on it.
  const near = world.crowd[order.to] ? 1 : 0;
  return !walk(world, unit, order.to, near) || inRange(world.level.size, unit.at, order.to, near);
}

function act(world: World): void {
  for (const unit of world.units) {
    // Half speed: the unpaid sit out every other tick.
    if (unit.hungry && world.state.tick % 2 === 1) continue;
    unit.doing = "idle";
    unit.aim = null;
    const [order] = unit.orders;
    if (order && follow(world, unit, order)) {
      unit.orders.shift();
      unit.work = 0;
    }
    if (!walks(kindOf(world.level, unit))) guard(world, unit);
    else if (!order && !guard(world, unit)) makeRoom(world, unit, () => true);
  }
}

function dropRootless({ state, level, units, events }: World): void {
  const roots = units.filter((unit) => kindOf(level, unit).root);
  if (roots.every(({ hp }) => hp > 0)) return;
  const left = Object.values(state.units).filter((unit) => kindOf(level, unit).root);
  for (const [seat, { fell }] of state.villages.entries()) {
    if (fell === null && !left.some(({ owner }) => owner === seat)) events.push(fall(state, seat));
  }
}

/** Each seat notes the deposits and the others' buildings that it sees. */
export function lookAround({ state, level }: Pick<World, "state" | "level">): void {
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
      if (building.owner !== seat && seen[building.at]) landmarks[id] = landmarkOf(building);
    }
  }
}
