import { painted, within } from "../../../../sdk/game/grid.ts";
import { at } from "../../../../sdk/game/json.ts";
import { MOUNTAIN, SIGHT } from "../figures.ts";
import type { State } from "../types.ts";

export function reveal(state: State, seat: number, cells: Iterable<number>): void {
  const realm = at(state.realms, seat);
  realm.explored = painted(realm.explored, cells, "1");
}

/** Reveals what a soldier sees from `cell`. */
export function revealAround(state: State, seat: number, cell: number): void {
  const radius = state.terrain[cell] === MOUNTAIN ? SIGHT.mountain : SIGHT.plain;
  reveal(state, seat, within(state.size, cell, radius));
}
