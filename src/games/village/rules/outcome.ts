// This module eliminates and ranks the seats, and decides when the match is over.
import { at } from "../../../sdk/game/json.ts";
import { ranksBy } from "../../../sdk/game/order.ts";
import { HISTORY_EVERY } from "./figures.ts";
import { removeUnits } from "./tick-context.ts";
import type { Event, Level, State, Statistics } from "./types.ts";
import { kindOf, ownedBy, worthOf } from "./units.ts";

export function statisticsOf(state: State, level: Level): Statistics[] {
  return state.villages.map(({ stock, gathered }, seat) => {
    const own = ownedBy(state.units, seat);
    const count = (behaviour: string): number =>
      own.filter((unit) => kindOf(level, unit).behaviour === behaviour).length;
    const worth = worthOf(level, stock, own);
    return { worth, gathered, workers: count("worker"), soldiers: count("soldier") };
  });
}

export function standing(state: State, level: Level): number[] {
  const { villages } = state;
  const anyStands = villages.some(({ fell }) => fell === null);
  if (level.mode === "defence" || villages.length === 1)
    return villages.map(({ resigned }) => (anyStands && !resigned ? 1 : 2));
  return ranksBy(
    statisticsOf(state, level).map(({ worth }, seat) => {
      const { fell, resigned } = at(villages, seat);
      return fell === null ? [level.limit + 1, worth] : [fell, resigned ? 0 : 1];
    }),
  );
}

export function eliminate(state: State, seat: number): Event {
  at(state.villages, seat).fell = state.tick;
  removeUnits(state, ({ owner }) => owner === seat);
  return { type: "fell", seat };
}

function reasonToEnd(state: State, level: Level): string | null {
  const left = state.villages.filter(({ fell }) => fell === null).length;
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
