// Helpers for the order of turns, and for a game that passes through phases.
import type { Moves } from "../define-game.ts";

/**
 * Returns the next seat round the table that is still in the game, which may be `seat` itself. It returns
 * null if none is. A `step` of -1 goes the other way round.
 */
export function nextSeat(
  seat: number,
  seats: number,
  { isIn = () => true, step = 1 }: { isIn?(seat: number): boolean; step?: 1 | -1 } = {},
): number | null {
  for (let ahead = 1; ahead <= seats; ahead++) {
    const next = (seat + step * ahead + seats) % seats;
    if (isIn(next)) return next;
  }
  return null;
}

/** Joins the moves of each phase into those of a game. Its state and its view both name the `phase`. */
export function phases<
  State extends { phase: string },
  View extends Pick<State, "phase">,
  Command,
  Event = never,
>(
  table: Record<State["phase"], Moves<State, View, Command, Event>>,
): Moves<State, View, Command, Event> {
  const movesIn = ({ phase }: Pick<State, "phase">): Moves<State, View, Command, Event> =>
    table[phase];
  return {
    awaiting: (state) => movesIn(state).awaiting(state),
    legal: (view) => movesIn(view).legal(view),
    apply: (state, ...rest) => movesIn(state).apply(state, ...rest),
  };
}
