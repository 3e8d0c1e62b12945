// A tick's context holds the state and the look-up tables that its stages share.
import type { Context } from "../../../sdk/game/contract.ts";
import { entries } from "../../../sdk/game/grid.ts";
import { square } from "../../../sdk/game/math.ts";
import type { Random } from "../../../sdk/game/random.ts";
import { walks } from "./economy/tree.ts";
import type { Kind } from "./economy/types.ts";
import { MOST_ID } from "./figures.ts";
import { collectorsAmong } from "./map/deposits.ts";
import { sightOf } from "./map/sight.ts";
import type { Event, Level, Placement, State, Unit, VillageTypes } from "./types.ts";
import { hostile, kindOf } from "./units.ts";
import { upgradedKinds } from "./upgrades.ts";

/** A building adds this to its cell in `crowd`, which is more than any number of units. */
export const BUILT = 10_000;

export interface TickContext {
  state: State;
  level: Level;
  random: Random;
  events: Event[];
  /** These units existed when the tick began. They are in the order of their ids. */
  units: Unit[];
  /** This counts the units on each cell. */
  crowd: Uint16Array;
  /** `sight`, `collectors` and `kinds` are indexed by seat. */
  sight: Uint8Array[];
  collectors: Unit[][];
  /** These kinds have the upgrades that the seat had when the tick began. */
  kinds: Kind[][];
  /** This holds, by owner, the hostile units in that owner's sight. */
  foes: Map<number | null, Unit[]>;
}

export function tickContextOf(state: State, { level, random }: Context<VillageTypes>): TickContext {
  const units = Object.values(state.units);
  const crowd = new Uint16Array(square(level.size));
  for (const unit of units)
    crowd[unit.at] = (crowd[unit.at] ?? 0) + (walks(kindOf(level, unit)) ? 1 : BUILT);
  const seats = [...state.villages.keys()];
  const sight = seats.map((seat) => sightOf(level, units, seat));
  const allCollectors = collectorsAmong(level, units);
  const collectors = seats.map((seat) => allCollectors.filter(({ owner }) => owner === seat));
  const foes = new Map(
    [null, ...seats].map((side) => [
      side,
      units.filter(
        (unit) => hostile(level, side, unit.owner) && (side === null || sight[side]?.[unit.at]),
      ),
    ]),
  );
  const kinds = state.villages.map(({ researched }) => upgradedKinds(level, researched));
  return { state, level, random, events: [], units, crowd, sight, collectors, kinds, foes };
}

/** Returns a unit's kind with its owner's upgrades. Invaders have none. */
export function figuresOf({ level, kinds }: TickContext, unit: Placement): Kind {
  return (unit.owner === null ? undefined : kinds[unit.owner]?.[unit.kind]) ?? kindOf(level, unit);
}

export function placementOf({ kind, owner, at }: Placement): Placement {
  return { kind, owner, at };
}

/**
 * Adds a unit with a random id. A counter would tell a rival how many units were made out of sight.
 */
export function addUnit(
  { state, level, random }: Pick<TickContext, "state" | "level" | "random">,
  unit: Placement,
): Unit {
  let id = random.int(1, MOST_ID);
  while (state.units[id]) id = random.int(1, MOST_ID);
  const added: Unit = {
    ...placementOf(unit),
    hp: kindOf(level, unit).hp,
    doing: "idle",
    aim: null,
    orders: [],
    work: 0,
    load: 0,
    carries: 0,
    hungry: false,
  };
  state.units[id] = added;
  return added;
}

export function removeUnits(state: State, shouldRemove: (unit: Unit) => boolean): void {
  for (const [id, unit] of entries(state.units)) if (shouldRemove(unit)) delete state.units[id];
}

/** Adds an event that only the unit's owner learns of. */
export function notifyOwner(
  context: TickContext,
  type: "made" | "thwarted" | "attacked",
  unit: Placement,
): void {
  if (unit.owner !== null)
    context.events.push({ type, ...placementOf(unit), witnesses: [unit.owner] });
}
