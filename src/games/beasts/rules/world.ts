// These functions describe the world as a whole, and as one beast sees it.
import { at } from "../../../sdk/game/json.ts";
import { HERE, LETTERS, MARK } from "./figures.ts";
import { cellSeen, INDEXES, indexSeen } from "./moves.ts";
import type { Arena, Beast, State } from "./types.ts";

export function isAlive(beast: Beast): boolean {
  return beast.diedIn === null;
}

export function letterOf(seat: number): string {
  return LETTERS.charAt(seat);
}

/** Returns the seat of the living beast on a cell, or -1. */
export function seatOn({ beasts }: State, cell: number): number {
  return beasts.findIndex((beast) => beast.cell === cell && isAlive(beast));
}

function markOf(other: Beast, beast: Beast): string {
  if (other.hiding) return MARK.hidden;
  if (other.energy === beast.energy) return MARK.equal;
  return other.energy < beast.energy ? MARK.weaker : MARK.stronger;
}

export function sightOf(state: State, seat: number, size: number): string {
  const beast = at(state.beasts, seat);
  const marks = INDEXES.map((index) => state.food.charAt(cellSeen(size, beast.cell, index)));
  for (const other of state.beasts) {
    const index = isAlive(other) ? indexSeen(size, beast.cell, other.cell) : -1;
    if (index >= 0) marks[index] = index === HERE ? letterOf(seat) : markOf(other, beast);
  }
  return marks.join("");
}

export function arenaOf({ played, food, beasts }: State): Arena {
  const marks = food.split("");
  for (const [seat, beast] of beasts.entries())
    if (isAlive(beast)) marks[beast.cell] = letterOf(seat);
  return {
    round: played,
    world: marks.join(""),
    energies: beasts.map(({ energy }) => energy),
    hiding: beasts.map(({ hiding }, seat) => (hiding ? letterOf(seat) : "")).join(""),
    diedIn: beasts.map(({ diedIn }) => diedIn),
    eatenBy: beasts.map(({ eatenBy }) => eatenBy),
  };
}

export function setFood(state: State, cell: number, mark: string): void {
  state.food = state.food.slice(0, cell) + mark + state.food.slice(cell + 1);
}
