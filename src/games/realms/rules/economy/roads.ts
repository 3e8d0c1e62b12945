// A road is built in one piece, from a castle to the nearest cell that is already joined to the capital.
import { flood, pathTo, type Reached } from "../../../../sdk/game/paths.ts";
import { isLand } from "../figures.ts";
import { capitalOf, structureAt } from "../holdings.ts";
import type { GameMap } from "../types.ts";

/** The seat's own castles count as road. */
export function isRoad(map: GameMap, seat: number, cell: number): boolean {
  const castle = map.castles[cell];
  return castle ? castle.owner === seat : cell in map.roads;
}

/** Finds the cells that roads join to the capital. A road in the seat's fog joins nothing, since its income would reveal it. */
export function roadNetwork(
  map: GameMap,
  seat: number,
  isExplored: (cell: number) => boolean = () => true,
): Map<number, Reached> {
  const capital = capitalOf(map, seat);
  const starts = capital === undefined ? [] : [capital];
  return flood(map.size, starts, (_, to) => isRoad(map, seat, to) && isExplored(to));
}

/**
 * Lists the cells that need paving to join the castle on `cell` to the capital, on the map as the seat knows it.
 * The list is empty if the castle is joined, and null if no way leads there by land.
 */
export function cellsToPave(known: GameMap, seat: number, cell: number): number[] | null {
  const network = roadNetwork(known, seat);
  if (network.has(cell)) return [];
  const isOpen = (to: number): boolean =>
    isLand(known.terrain[to]) && (structureAt(known, to) ?? { owner: seat }).owner === seat;
  const reached = flood(known.size, [cell], (_, to) => isOpen(to));
  const nearest = [...reached.keys()].find((to) => network.has(to));
  if (nearest === undefined) return null;
  return pathTo(reached, nearest).filter((step) => !isRoad(known, seat, step));
}
