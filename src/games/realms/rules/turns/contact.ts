// With turns together, this module decides at the start of a round which seats must play it in order.
import { distance, entries } from "../../../../sdk/game/grid.ts";
import { at } from "../../../../sdk/game/json.ts";
import { longestMove } from "../commands/movement.ts";
import { CASTLE_SPACING } from "../figures.ts";
import { livingSeats, soldiersOf } from "../holdings.ts";
import { buildingFigures, unitFigures } from "../tables/lookup.ts";
import { isFriend } from "../teams.ts";
import type { Contact, State } from "../types.ts";

interface Side {
  soldiers: number[];
  /** These are the cells of its soldiers, castles and buildings. */
  pieces: number[];
  sees(cell: number): boolean;
  /** Says whether one of its soldiers could move and then have `cell` in range, if nothing were in the way. */
  reaches(cell: number): boolean;
  /** Says whether one of its watchtowers has `cell` in range. */
  covers(cell: number): boolean;
}

function ownedCells(
  byCell: Record<number, { owner: number | null }>,
  seat: number | null,
): number[] {
  return entries(byCell).flatMap(([cell, { owner }]) => (owner === seat ? cell : []));
}

function sideOf(state: State, seat: number): Side {
  const { explored, techs } = at(state.realms, seat);
  const isWithinAny = (radii: (readonly [number, number])[]) => (cell: number) =>
    radii.some(([centre, radius]) => distance(state.size, centre, cell) <= radius);
  const soldiers = soldiersOf(state, seat);
  const buildings = ownedCells(state.buildings, seat);
  return {
    soldiers: soldiers.map(([cell]) => cell),
    pieces: [...ownedCells(state.units, seat), ...ownedCells(state.castles, seat), ...buildings],
    sees: (cell) => explored[cell] === "1",
    reaches: isWithinAny(
      soldiers.map(([cell, unit]) => [
        cell,
        longestMove(state, techs, cell) + unitFigures(state, unit).range,
      ]),
    ),
    covers: isWithinAny(
      buildings.map((cell) => [
        cell,
        buildingFigures(state, at(state.buildings, cell)).shoots?.range ?? -1,
      ]),
    ),
  };
}

function threatens(one: Side, other: Side): boolean {
  return (
    other.pieces.some((cell) => one.sees(cell) && one.reaches(cell)) ||
    other.soldiers.some(one.covers)
  );
}

function reasonFor(state: State, a: Side, b: Side): Contact["reason"] | null {
  // Of two soldiers this near, only the first could found a village, even if neither sees the other.
  const areClose = a.soldiers.some((one) =>
    b.soldiers.some((other) => distance(state.size, one, other) < CASTLE_SPACING),
  );
  if (areClose || threatens(a, b) || threatens(b, a)) return "soldiers";
  const bothReach = (cell: number): boolean => a.reaches(cell) && b.reaches(cell);
  const isContested = (cell: number): boolean => a.sees(cell) && b.sees(cell) && bothReach(cell);
  if (ownedCells(state.castles, null).some(isContested)) return "village";
  // One soldier can reveal a ruin for another to enter in the same turn, so it need not be in sight yet.
  if (entries(state.ruins).some(([cell]) => bothReach(cell))) return "ruin";
  const wild = [...ownedCells(state.units, null), ...ownedCells(state.buildings, null)];
  return wild.some(isContested) ? "monster" : null;
}

export function findContacts(state: State): Contact[] {
  const sides = livingSeats(state).map((seat) => ({ seat, side: sideOf(state, seat) }));
  return sides.flatMap((one, index) =>
    sides.slice(index + 1).flatMap((other) => {
      const reason =
        !isFriend(state, one.seat, other.seat) && reasonFor(state, one.side, other.side);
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
