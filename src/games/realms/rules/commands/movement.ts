// Where a soldier can go, and what it can strike. Works on a view as well as on the state.

import { distance } from "../../../../sdk/game/grid.ts";
import { at } from "../../../../sdk/game/json.ts";
import { flood, pathTo, type Reached } from "../../../../sdk/game/paths.ts";
import { LAND, MOUNTAIN, OCEAN, UNITS } from "../figures.ts";
import { structureAt } from "../holdings.ts";
import type { GameMap, Tech } from "../types.ts";

export function canStep(
  field: GameMap,
  seat: number,
  techs: readonly Tech[],
  from: number,
  to: number,
): boolean {
  const blocker = field.units[to] ?? structureAt(field, to);
  if (blocker && blocker.owner !== seat) return false;
  switch (field.terrain[to]) {
    case LAND:
      return true;
    case MOUNTAIN:
      return techs.includes("climbing");
    case OCEAN:
      return (
        techs.includes("navigation") &&
        (field.terrain[from] === OCEAN || field.buildings[to]?.kind === "port")
      );
    default:
      return false;
  }
}

/** The cells on the soldier's way. It passes its own side's soldiers, but cannot stop on them. */
export function reach(field: GameMap, techs: readonly Tech[], from: number): Map<number, Reached> {
  const { kind, owner } = at(field.units, from);
  const step = (a: number, b: number): boolean =>
    owner !== null && canStep(field, owner, techs, a, b);
  return flood(field.size, [from], step, UNITS[kind].move);
}

export function destinations(field: GameMap, reached: Map<number, Reached>): number[] {
  return [...reached.keys()].filter((cell) => !field.units[cell]);
}

/** The way to where the soldier strikes `target` from: only `[from]`, unless it charges. Null if too far. */
export function approach(
  field: GameMap,
  reached: Map<number, Reached>,
  from: number,
  target: number,
): number[] | null {
  const { range, charge = 0 } = UNITS[at(field.units, from).kind];
  for (const [cell, { steps }] of reached) {
    if (steps > charge) break;
    const free = cell === from || !field.units[cell];
    if (free && distance(field.size, cell, target) <= range) return pathTo(reached, cell);
  }
  return null;
}
