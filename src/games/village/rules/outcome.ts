// This module eliminates and ranks the seats, and decides when the match is over.
import { at } from "../../../sdk/game/json.ts";
import { ranksBy } from "../../../sdk/game/order.ts";
import { total } from "./economy/tree.ts";
import { HISTORY_EVERY } from "./figures.ts";
import { removeUnits } from "./tick-context.ts";
import type { Event, Level, State, Statistics } from "./types.ts";
import { allied, countHeld, covers, kindOf, ownedBy, worthOf } from "./units.ts";

export function statisticsOf(state: State, level: Level): Statistics[] {
  return state.villages.map((village, seat) => {
    const { gathered } = village;
    const own = ownedBy(state.units, seat);
    const count = (behaviour: string): number =>
      own.filter((unit) => kindOf(level, unit).behaviour === behaviour).length;
    const worth = worthOf(level, village, own);
    return { worth, gathered, workers: count("worker"), soldiers: count("soldier") };
  });
}

function holdsGoal(state: State, level: Level, seat: number): boolean {
  const village = at(state.villages, seat);
  if (!level.goal || village.fell !== null || !covers(village.stock, level.goal.stock))
    return false;
  return covers(countHeld(level, village, ownedBy(state.units, seat)), level.goal.counts);
}

function goalIsReached(state: State, level: Level): boolean {
  return state.villages.some((_, seat) => holdsGoal(state, level, seat));
}

/**
 * A team that holds the goal comes first. Teams that still stand are ranked by their worth, and the others by when they fell. Allies share
 * their rank, even with one that has fallen, unless it resigned.
 */
export function standing(state: State, level: Level): number[] {
  const { villages } = state;
  if (level.mode === "defence" || villages.length === 1) {
    const hasWon = level.goal
      ? goalIsReached(state, level)
      : villages.some(({ fell }) => fell === null);
    return villages.map(({ resigned }) => (hasWon && !resigned ? 1 : 2));
  }
  const statistics = statisticsOf(state, level);
  return ranksBy(
    villages.map(({ fell, resigned }, seat) => {
      if (resigned) return [fell ?? 0, 0];
      const team = [...villages.keys()].filter((other) => allied(level, seat, other));
      const left = team.filter((member) => at(villages, member).fell === null);
      if (left.length === 0)
        return [Math.max(...team.map((member) => at(villages, member).fell ?? 0)), 1];
      const reached = left.some((member) => holdsGoal(state, level, member));
      return [
        level.limit + (reached ? 2 : 1),
        total(left.map((member) => at(statistics, member).worth)),
      ];
    }),
  );
}

export function eliminate(state: State, seat: number): Event {
  at(state.villages, seat).fell = state.tick;
  removeUnits(state, ({ owner }) => owner === seat);
  return { type: "fell", seat };
}

function reasonToEnd(state: State, level: Level): string | null {
  if (goalIsReached(state, level)) return "goal";
  const left = new Set(level.teams.filter((_, seat) => at(state.villages, seat).fell === null))
    .size;
  const together = level.mode === "defence" || state.villages.length === 1;
  if (left > (together ? 0 : 1)) return state.tick >= level.limit ? "limit" : null;
  if (state.villages.some(({ fell, resigned }) => resigned && fell === state.tick))
    return "resigned";
  return together ? "overrun" : "conquest";
}

export function recordOutcome(state: State, level: Level): void {
  const reason = reasonToEnd(state, level);
  if (reason || state.tick % HISTORY_EVERY === 0)
    state.history[state.tick] = statisticsOf(state, level);
  if (reason) state.result = { ranks: standing(state, level), reason };
}
