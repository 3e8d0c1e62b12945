// These functions find where a soldier can move and what it can attack. They accept a view as well
// as the state.

import { distance } from "../../../../sdk/game/grid.ts";
import { at } from "../../../../sdk/game/json.ts";
import { flood, pathTo, type Reached } from "../../../../sdk/game/paths.ts";
import { isRoad } from "../economy/roads.ts";
import { FOREST, isLand, MOUNTAIN, OCEAN } from "../figures.ts";
import { structureAt } from "../holdings.ts";
import { figuresFor, unitFigures } from "../tables/lookup.ts";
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
    case MOUNTAIN:
      return techs.includes("climbing");
    case OCEAN:
      return (
        techs.includes("navigation") &&
        (map.terrain[from] === OCEAN || map.buildings[to]?.kind === "port")
      );
    default:
      return isLand(map.terrain[to]);
  }
}

/** Returns the steps of a soldier that starts on the ocean, if the edition gives ships their own speed. */
function shipMove(map: GameMap, from: number): number | undefined {
  return map.terrain[from] === OCEAN
    ? figuresFor(map, at(map.units, from).owner).shipMove
    : undefined;
}

/** Returns how many more steps the soldier on `from` can take by keeping to roads. */
function roadBonus(map: GameMap, techs: readonly Tech[], from: number): number {
  const { owner } = at(map.units, from);
  const usesRoads = owner !== null && techs.includes("roads") && isRoad(map, owner, from);
  return usesRoads ? (map.figures.roads?.move ?? 0) : 0;
}

function ordinaryMove(map: GameMap, from: number): number {
  return shipMove(map, from) ?? unitFigures(map, at(map.units, from)).move;
}

export function longestMove(map: GameMap, techs: readonly Tech[], from: number): number {
  return ordinaryMove(map, from) + roadBonus(map, techs, from);
}

/**
 * Finds the cells that the soldier can reach. It passes its own side's soldiers, but cannot stop on
 * them. A ship's move ends when it lands, and a rider's when it enters a forest.
 */
export function reachableCells(
  map: GameMap,
  techs: readonly Tech[],
  from: number,
): Map<number, Reached> {
  const unit = at(map.units, from);
  const { owner } = unit;
  if (owner === null || unit.followUp) return flood(map.size, [from], () => false);
  const { mounted, naval } = unitFigures(map, unit);
  const sails = shipMove(map, from) !== undefined;
  const isSlowed = mounted && figuresFor(map, owner).forest?.slowsRiders;
  const endsMove = (cell: number): boolean | undefined =>
    sails ? map.terrain[cell] !== OCEAN : isSlowed && cell !== from && map.terrain[cell] === FOREST;
  const step = (a: number, b: number): boolean =>
    !endsMove(a) && (!naval || map.terrain[b] === OCEAN) && canStep(map, owner, techs, a, b);
  const reached = flood(map.size, [from], step, ordinaryMove(map, from));
  if (roadBonus(map, techs, from) === 0) return reached;

  const roadStep = (a: number, b: number): boolean =>
    isRoad(map, owner, b) && canStep(map, owner, techs, a, b);
  for (const [cell, way] of flood(map.size, [from], roadStep, longestMove(map, techs, from)))
    if (way.steps < (reached.get(cell)?.steps ?? Number.POSITIVE_INFINITY)) reached.set(cell, way);
  return new Map([...reached].sort(([, a], [, b]) => a.steps - b.steps));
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
  const { range, charge = 0 } = unitFigures(map, at(map.units, from));
  for (const [cell, { steps }] of reached) {
    if (steps > charge) break;
    const free = cell === from || canStop(map, from, cell);
    if (free && distance(map.size, cell, target) <= range) return pathTo(reached, cell);
  }
  return null;
}
