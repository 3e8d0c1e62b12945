// Decides who is out, whether the match is over, and who leads.
import { at } from "../../../sdk/game/json.ts";
import { ranksBy } from "../../../sdk/game/order.ts";
import type { State } from "./types.ts";
import { areAllied, hpOf, isPlaying, wormsOf } from "./world.ts";

export function hpBySeat(state: State): number[] {
  return state.teams.map((_, seat) => hpOf(state, seat));
}

export function endMatch(state: State, reason: NonNullable<State["ended"]>): void {
  state.ended = reason;
  state.turn = null;
}

/** Notes the seats that have lost their last worm, and ends the match if no contest is left. */
export function checkEnd(state: State, reason: "lastTeam" | "resigned" = "lastTeam"): void {
  for (const [index, seat] of state.seats.entries())
    if (wormsOf(state, index).length === 0) seat.outAt ??= state.clock;
  const alliances = new Set(
    Object.values(state.worms).map(({ seat }) => at(state.teams, seat).alliance),
  );
  if (alliances.size < 2 || !state.order.some((seat) => isPlaying(state, seat)))
    endMatch(state, reason);
}

/**
 * Allies share a rank, by the share of their HP that they have kept, and then by how long they lasted.
 * A share counts, so that a later seat's extra HP win nothing by themselves. A passive team leads for as
 * long as it has a worm, because its rival must knock them all out. Whoever resigned comes last.
 */
export function standing(state: State): number[] {
  const hp = hpBySeat(state);
  return ranksBy(
    state.seats.map(({ resigned, outAt }, seat) => {
      if (resigned) return [0, 0, 0, outAt ?? 0];
      const allies = [...hp.keys()].filter((other) => areAllied(state, seat, other));
      const total = (bySeat: number[]): number =>
        allies.reduce((sum, ally) => sum + at(bySeat, ally), 0);
      return [
        1,
        Number(allies.some((ally) => at(state.teams, ally).passive && at(hp, ally) > 0)),
        total(hp) / total(at(state.history, 1)),
        Math.max(...allies.map((ally) => at(state.seats, ally).outAt ?? Number.MAX_SAFE_INTEGER)),
      ];
    }),
  );
}
