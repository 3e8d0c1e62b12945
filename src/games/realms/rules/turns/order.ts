// The seats of one group play in order, and different groups play at the same time. When turns are taken in
// order, all seats are in one group.
import { livingSeats } from "../holdings.ts";
import type { State } from "../types.ts";

/** Lists the seats that play in order with `seat` in this round, including itself. */
export function groupOf(state: State, seat: number): number[] {
  return livingSeats(state).filter((other) => state.groups[other] === state.groups[seat]);
}

/** Lists the first seat of each group that has yet to end its turn. */
export function awaiting(state: State): number[] {
  if (state.ended) return [];
  const { groups, done } = state;
  const toPlay = livingSeats(state).filter((seat) => !done.includes(seat));
  return toPlay.filter((seat) => toPlay.find((first) => groups[first] === groups[seat]) === seat);
}

/** Returns the awaited seat that matters to a viewer: that of its own group, or else the first. */
export function turnFor(state: State, seat: number | null): number | null {
  const seats = awaiting(state);
  const own = seat === null ? undefined : state.groups[seat];
  return seats.find((other) => state.groups[other] === own) ?? seats[0] ?? null;
}
