// These functions handle lost castles, the elimination of seats and the end of the match.
import type { Result } from "../../../sdk/game/contract.ts";
import { entries } from "../../../sdk/game/grid.ts";
import { at } from "../../../sdk/game/json.ts";
import { leastBy, ranksBy } from "../../../sdk/game/order.ts";
import {
  capitalOf,
  castlesOf,
  fullHp,
  livingSeats,
  scoreBreakdownOf,
  soldiersOf,
} from "./holdings.ts";
import { updateTerritory } from "./map/territory.ts";
import type { Event, State } from "./types.ts";

/** The castle on `cell` goes to the seat `taker`, or is razed if that is null. */
export function loseCastle(
  state: State,
  cell: number,
  taker: number | null,
  events: Event[],
): void {
  const castle = at(state.castles, cell);
  const { owner: loser, capital: wasCapital } = castle;
  for (const unit of Object.values(state.units)) if (unit.home === cell) delete unit.home;

  if (taker === null) delete state.castles[cell];
  else {
    if (loser !== null) castle.hp = Math.ceil(fullHp(state.figures, castle) / 2);
    castle.capital = capitalOf(state, taker) === undefined;
    castle.owner = taker;
    castle.serial = ++state.serial;
    delete castle.repaired;
  }

  if (loser !== null && wasCapital) {
    if (taker === null) eliminate(state, loser, "monsters", events);
    else if (state.options.defeat === "capital") eliminate(state, loser, "conquest", events);
    else {
      const successor = leastBy(castlesOf(state, loser), ([, { serial = 0 }]) => serial);
      if (successor) successor[1].capital = true;
    }
  }
  updateTerritory(state, events);
}

/**
 * Eliminates a seat. Its soldiers and the monsters sent at it are removed, and its castles turn
 * neutral.
 */
export function eliminate(
  state: State,
  seat: number,
  cause: State["ended"],
  events: Event[],
): void {
  const realm = at(state.realms, seat);
  realm.fell = state.realms.length - livingSeats(state).length + 1;
  realm.wave = null;
  for (const [cell, unit] of entries(state.units)) {
    if (unit.owner === seat || unit.prey === seat) delete state.units[cell];
  }
  for (const [, castle] of castlesOf(state, seat)) {
    castle.owner = null;
    castle.capital = false;
  }
  events.push({ type: "fell", seat });
  if (livingSeats(state).length <= 1) state.ended = cause;
}

export function eliminateLandless(state: State, events: Event[]): void {
  for (const seat of livingSeats(state)) {
    const hasNothing = castlesOf(state, seat).length + soldiersOf(state, seat).length === 0;
    if (hasNothing && !state.ended) eliminate(state, seat, "conquest", events);
  }
}

/**
 * Ranks the remaining seats by score, and then the eliminated ones, the latest first. The only seat
 * of a solo match loses if it is eliminated.
 */
export function standing(state: State): number[] {
  if (livingSeats(state).length === 0) return state.realms.map(() => 2);
  return ranksBy(
    state.realms.map(({ fell }, seat) =>
      fell === null ? [1, scoreBreakdownOf(state, seat).score] : [0, fell],
    ),
  );
}

export function result(state: State): Result | null {
  return state.ended ? { ranks: standing(state), reason: state.ended } : null;
}
