import type { SeatSetup } from "../../../sdk/game/contract.ts";
import { allCells, painted } from "../../../sdk/game/grid.ts";
import { clone } from "../../../sdk/game/json.ts";
import { Random } from "../../../sdk/game/random.ts";
import { FIGURES, type Figures, foodFor, MARK, sizeFor } from "./figures.ts";
import { cellSeen, INDEXES } from "./moves.ts";
import type { Beast, Level, Options, State } from "./types.ts";

/**
 * Each beast rules out 25 cells, and the world has more than 25 per beast, so there is always room.
 */
function startCells(size: number, count: number, random: Random): number[] {
  const watched = new Set<number>();
  const cells: number[] = [];
  for (const cell of random.shuffled(allCells(size))) {
    if (cells.length === count || watched.has(cell)) continue;
    cells.push(cell);
    for (const index of INDEXES) watched.add(cellSeen(size, cell, index));
  }
  return cells;
}

export function newBeast(figures: Figures, cell: number): Beast {
  return {
    cell,
    energy: figures.startEnergy,
    hiding: false,
    coolDown: 0,
    diedIn: null,
    eatenBy: null,
    resigned: false,
    answer: null,
    last: null,
  };
}

export function setup(
  { ticksPerRound }: Options,
  seats: SeatSetup[],
  random: Random,
): { state: State; level: Level } {
  const figures = clone(FIGURES);
  const size = sizeFor(seats.length);
  const cells = startCells(size, seats.length, random);
  const free = random.shuffled(allCells(size).filter((cell) => !cells.includes(cell)));
  const portions = free.slice(0, foodFor(seats.length).start);
  const state: State = {
    played: 0,
    ticksPerRound,
    ticks: 0,
    food: painted(MARK.empty.repeat(size * size), portions, MARK.food),
    beasts: cells.map((cell) => newBeast(figures, cell)),
    programRandom: seats.map((_, seat) => Random.seeded(...random.state, seat).state),
    arenas: {},
    chart: {},
    ended: null,
  };
  return { state, level: { figures, size } };
}
