import { painted, within } from "../../../../sdk/game/grid.ts";
import { at } from "../../../../sdk/game/json.ts";
import { MOUNTAIN, SIGHT } from "../figures.ts";
import { teamSeats } from "../teams.ts";
import type { State } from "../types.ts";

/** Allies share their sight, so the cells are revealed to the seat's whole team. */
export function reveal(state: State, seat: number, cells: Iterable<number>): void {
  const explored = painted(at(state.realms, seat).explored, cells, "1");
  for (const member of teamSeats(state, seat)) at(state.realms, member).explored = explored;
}

/** Reveals what a soldier sees from `cell`. */
export function revealAround(state: State, seat: number, cell: number): void {
  const radius = state.terrain[cell] === MOUNTAIN ? SIGHT.mountain : SIGHT.plain;
  reveal(state, seat, within(state.size, cell, radius));
}
