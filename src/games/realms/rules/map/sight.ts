import { painted, within } from "../../../../sdk/game/grid.ts";
import { at } from "../../../../sdk/game/json.ts";
import { MOUNTAIN, SIGHT } from "../figures.ts";
import { techFigures, unitFigures } from "../tables/lookup.ts";
import { teamSeats } from "../teams.ts";
import type { GameMap, State, Tech, Unit } from "../types.ts";

/** Allies share their sight, so the cells are revealed to the seat's whole team. */
export function reveal(state: State, seat: number, cells: Iterable<number>): void {
  const explored = painted(at(state.realms, seat).explored, cells, "1");
  for (const member of teamSeats(state, seat)) at(state.realms, member).explored = explored;
}

/** Returns how far a soldier sees from `cell`. */
export function sightFrom(
  map: GameMap,
  techs: readonly Tech[],
  soldier: Unit,
  cell: number,
): number {
  const radius = map.terrain[cell] === MOUNTAIN ? SIGHT.mountain : SIGHT.plain;
  const learnt = techs.reduce((sum, tech) => sum + (techFigures(map, tech).sight ?? 0), 0);
  return radius + learnt + (unitFigures(map, soldier).sight ?? 0);
}

export function revealAround(state: State, seat: number, soldier: Unit, cell: number): void {
  const radius = sightFrom(state, at(state.realms, seat).techs, soldier, cell);
  reveal(state, seat, within(state.size, cell, radius));
}
