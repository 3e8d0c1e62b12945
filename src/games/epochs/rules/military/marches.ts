// This module moves armies. A long march goes one sector at a time, through the towers of the
// army's team.

import { entries } from "../../../../sdk/game/grid.ts";
import { at } from "../../../../sdk/game/json.ts";
import { floodGraph, pathTo, type Reached } from "../../../../sdk/game/paths.ts";
import { counts } from "../counts.ts";
import { RETREAT_LOSS } from "../figures.ts";
import type { TickContext } from "../tick-context.ts";
import type { Event, Level, Troops, World } from "../types.ts";
import { areFoes, flies, isContested, station } from "./forces.ts";

export interface Trip {
  seat: number;
  from: number;
  to: number;
  troops: Troops;
}

/** Finds the sectors from which open ones lead to one of `goals`, nearest first. */
export function waysTo(
  level: Level,
  goals: number[],
  isOpen: (sector: number) => boolean,
): Map<number, Reached> {
  return floodGraph(
    (sector) => at(level.sectors, sector).neighbours,
    goals,
    (_, sector) => isOpen(sector),
  );
}

/** Lists the sectors that an army would enter, in order. The list is empty if there is no route. */
export function routeOf(world: World, level: Level, trip: Trip): number[] {
  const { seat, from, to, troops } = trip;
  if (from === to || flies(troops)) return [to];
  const ways = waysTo(level, [to], (sector) => {
    const { tower } = at(world.sectors, sector);
    return sector === from || (tower !== null && !areFoes(world, seat, tower.owner));
  });
  return ways.has(from) ? pathTo(ways, from).reverse().slice(1) : [];
}

/** Returns the troops that get away. Leaving a fight costs a share of the men. */
export function survivors(world: World, seat: number, sector: number, troops: Troops): Troops {
  const loss = isContested(world, at(world.sectors, sector), seat) ? RETREAT_LOSS : 0;
  return Object.fromEntries(
    counts(troops).map(([arm, men]) => [arm, men - Math.round(men * loss)]),
  );
}

/** Starts the first leg of a march. An army without a route stays where it is. */
export function march(world: World, level: Level, trip: Trip): Event[] {
  const { seat, from, to: goal } = trip;
  const [to = from] = routeOf(world, level, trip);
  if (to === from) {
    station(at(world.sectors, from), seat, trip.troops);
    return [];
  }
  const troops = survivors(world, seat, from, trip.troops);
  const leg = { seat, from, to, troops, arrives: world.step + level.figures.steps.march };
  world.marches[world.nextId++] = to === goal ? leg : { ...leg, goal };
  return [{ type: "marched", seat, sector: from, to }];
}

/**
 * An army with farther to go stops where it meets a foe. One that walks up to a nuked sector turns
 * back, and is lost if its way back was nuked too.
 */
export function arrive({ state, level, events }: TickContext): void {
  for (const [id, { goal, ...leg }] of entries(state.marches)) {
    if (leg.arrives > state.step) continue;
    const { from, to, seat, troops } = leg;
    const here = at(state.sectors, to);
    delete state.marches[id];
    if (!here.closed) {
      const halts =
        goal === undefined || at(state.sectors, goal).closed || isContested(state, here, seat);
      events.push(...march(state, level, { seat, from: to, to: halts ? to : goal, troops }));
    } else if (!at(state.sectors, from).closed) {
      state.marches[id] = {
        ...leg,
        from: to,
        to: from,
        arrives: state.step + level.figures.steps.march,
      };
    }
  }
}
