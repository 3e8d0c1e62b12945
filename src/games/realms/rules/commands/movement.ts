// These functions find where a soldier can move and what it can attack. They accept a view as well
// as the state.

import { distance } from "../../../../sdk/game/grid.ts";
import { at } from "../../../../sdk/game/json.ts";
import { flood, pathTo, type Reached } from "../../../../sdk/game/paths.ts";
import { LAND, MOUNTAIN, OCEAN } from "../figures.ts";
import { structureAt } from "../holdings.ts";
import { isFriend } from "../teams.ts";
import type { GameMap, Tech } from "../types.ts";

export function canStep(
  map: GameMap,
  seat: number,
  techs: readonly Tech[],
  from: number,
  to: number,
): boolean {
  const blocker = map.units[to] ?? structureAt(map, to);
  if (blocker && !isFriend(map, seat, blocker.owner)) return false;
  switch (map.terrain[to]) {
    case LAND:
      return true;
    case MOUNTAIN:
      return techs.includes("climbing");
    case OCEAN:
      return (
        techs.includes("navigation") &&
        (map.terrain[from] === OCEAN || map.buildings[to]?.kind === "port")
      );
    default:
      return false;
  }
}

/**
 * Finds the cells that the soldier can reach. It passes its own side's soldiers, but cannot stop on
 * them.
 */
export function reachableCells(
  map: GameMap,
  techs: readonly Tech[],
  from: number,
): Map<number, Reached> {
  const { kind, owner } = at(map.units, from);
  const step = (a: number, b: number): boolean =>
    owner !== null && canStep(map, owner, techs, a, b);
  return flood(map.size, [from], step, map.figures.units[kind].move);
}

/** A soldier may pass through an ally's castle. It may not stop there, because that would block its recruits. */
export function canStop(map: GameMap, from: number, cell: number): boolean {
  const { owner } = at(map.units, from);
  return !map.units[cell] && (map.castles[cell]?.owner ?? owner) === owner;
}

/** Lists the cells that the soldier on `from` can move to. */
export function destinations(map: GameMap, techs: readonly Tech[], from: number): number[] {
  return [...reachableCells(map, techs, from).keys()].filter((cell) => canStop(map, from, cell));
}

/**
 * Returns the path to the cell from which the soldier attacks `target`, or null if that is too far.
 * The path is only `[from]` unless the soldier charges.
 */
export function approachPath(
  map: GameMap,
  reached: Map<number, Reached>,
  from: number,
  target: number,
): number[] | null {
  const { range, charge = 0 } = map.figures.units[at(map.units, from).kind];
  for (const [cell, { steps }] of reached) {
    if (steps > charge) break;
    const free = cell === from || canStop(map, from, cell);
    if (free && distance(map.size, cell, target) <= range) return pathTo(reached, cell);
  }
  return null;
}
