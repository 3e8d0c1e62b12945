// With turns together, this module decides at the start of a round which seats must play it in order.
import { distance, entries, within } from "../../../../sdk/game/grid.ts";
import { at } from "../../../../sdk/game/json.ts";
import { longestMove } from "../commands/movement.ts";
import { CASTLE_SPACING } from "../figures.ts";
import { livingSeats, soldiersOf } from "../holdings.ts";
import { buildingFigures, unitFigures } from "../tables/lookup.ts";
import { isFriend } from "../teams.ts";
import type { Contact, State } from "../types.ts";

interface Soldier {
  cell: number;
  move: number;
  range: number;
  charge: number;
}

/** Distances here ignore terrain and obstacles, so that nothing which happens during the round can extend a reach. */
interface Side {
  seat: number;
  soldiers: Soldier[];
  towers: { cell: number; range: number }[];
  /** These are the cells of its soldiers, castles and buildings. */
  pieces: number[];
  sees(cell: number): boolean;
  /** Says whether one of its soldiers could move and then have `cell` in range. */
  reaches(cell: number): boolean;
}

function ownedCells(
  byCell: Record<number, { owner: number | null }>,
  seat: number | null,
): number[] {
  return entries(byCell).flatMap(([cell, { owner }]) => (owner === seat ? cell : []));
}

function sideOf(state: State, seat: number): Side {
  const { explored, techs } = at(state.realms, seat);
  const soldiers = soldiersOf(state, seat).map(([cell, unit]) => {
    const { range, charge = 0 } = unitFigures(state, unit);
    return { cell, move: longestMove(state, techs, cell), range, charge };
  });
  const buildings = ownedCells(state.buildings, seat);
  return {
    seat,
    soldiers,
    towers: buildings.flatMap((cell) => {
      const { shoots } = buildingFigures(state, at(state.buildings, cell));
      return shoots ? { cell, range: shoots.range } : [];
    }),
    pieces: [...ownedCells(state.units, seat), ...ownedCells(state.castles, seat), ...buildings],
    sees: (cell) => explored[cell] === "1",
    reaches: (goal) =>
      soldiers.some(({ cell, move, range }) => distance(state.size, cell, goal) <= move + range),
  };
}

function threatens({ size }: State, one: Side, other: Side): boolean {
  return (
    other.pieces.some((cell) => one.sees(cell) && one.reaches(cell)) ||
    one.towers.some((tower) =>
      other.soldiers.some(({ cell }) => distance(size, tower.cell, cell) <= tower.range),
    )
  );
}

/** Says whether `blocker` could step into the way of a charge of `one` at any of `targets`. */
function couldBlock({ size }: State, blocker: Side, one: Side, targets: number[]): boolean {
  const ways = one.soldiers.flatMap(({ cell: from, charge, range }) =>
    within(size, from, charge).filter(
      (step) =>
        step !== from &&
        targets.some(
          (target) =>
            one.sees(target) &&
            distance(size, from, step) + distance(size, step, target) <= charge + range,
        ),
    ),
  );
  return ways.some((step) =>
    blocker.soldiers.some(({ cell, move }) => distance(size, cell, step) <= move),
  );
}

function reasonFor(state: State, a: Side, b: Side, all: Side[]): Contact["reason"] | null {
  const rivalsOf = (one: Side): number[] =>
    all.flatMap(({ seat, pieces }) => (isFriend(state, one.seat, seat) ? [] : pieces));
  // Of two soldiers this near, only the first could found a village, even if neither sees the other.
  const areClose = a.soldiers.some((one) =>
    b.soldiers.some((other) => distance(state.size, one.cell, other.cell) < CASTLE_SPACING),
  );
  const interferes = (one: Side, other: Side): boolean =>
    threatens(state, one, other) || couldBlock(state, one, other, rivalsOf(other));
  if (areClose || interferes(a, b) || interferes(b, a)) return "soldiers";
  // One soldier can reveal a prize for another to take in the same turn, so it is enough that one side sees it.
  const isContested = (cell: number): boolean =>
    (a.sees(cell) || b.sees(cell)) && a.reaches(cell) && b.reaches(cell);
  if (ownedCells(state.castles, null).some(isContested)) return "village";
  if (entries(state.ruins).some(([cell]) => isContested(cell))) return "ruin";
  const wild = [...ownedCells(state.units, null), ...ownedCells(state.buildings, null)];
  return wild.some(isContested) ? "monster" : null;
}

/** Allies are never in contact. They win together, so it does not matter which of them is quicker. */
export function findContacts(state: State): Contact[] {
  const sides = livingSeats(state).map((seat) => sideOf(state, seat));
  return sides.flatMap((one, index) =>
    sides.slice(index + 1).flatMap((other) => {
      const reason = !isFriend(state, one.seat, other.seat) && reasonFor(state, one, other, sides);
      return reason ? { seats: [one.seat, other.seat], reason } : [];
    }),
  );
}

/** Gives each seat a group's number. Seats share one if a chain of contacts links them. */
export function groupsFrom(contacts: Contact[], seats: number): number[] {
  return contacts.reduce(
    (groups, { seats: linked }) => {
      const merged = linked.map((seat) => at(groups, seat));
      return groups.map((group) => (merged.includes(group) ? Math.min(...merged) : group));
    },
    [...Array(seats).keys()],
  );
}
