// These functions handle lost castles, the elimination of seats and the end of the match.
import type { Result } from "../../../sdk/game/contract.ts";
import { entries } from "../../../sdk/game/grid.ts";
import { at } from "../../../sdk/game/json.ts";
import { leastBy, ranksBy } from "../../../sdk/game/order.ts";
import {
  capitalOf,
  castlesOf,
  changeCastle,
  fullHp,
  livingSeats,
  scoreBreakdownOf,
  soldiersOf,
} from "./holdings.ts";
import { updateTerritory } from "./map/territory.ts";
import { teamSeats } from "./teams.ts";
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
    const capital = capitalOf(state, taker) === undefined;
    changeCastle(state, cell, { owner: taker, capital, serial: ++state.serial });
    if (loser !== null) castle.hp = Math.ceil(fullHp(state, castle) / 2);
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
  for (const [cell] of castlesOf(state, seat))
    changeCastle(state, cell, { owner: null, capital: false });
  events.push({ type: "fell", seat });
  const teamsLeft = new Set(livingSeats(state).map((living) => state.teams[living]));
  if (teamsLeft.size <= 1) state.ended = cause;
}

export function eliminateLandless(state: State, events: Event[]): void {
  for (const seat of livingSeats(state)) {
    const hasNothing = castlesOf(state, seat).length + soldiersOf(state, seat).length === 0;
    if (hasNothing && !state.ended) eliminate(state, seat, "conquest", events);
  }
}

/** A team's score is that of its seats that are still in the match. */
function teamStanding(state: State, seat: number): [isLeft: number, tieBreak: number] {
  const members = at(state.realms, seat).resigned ? [seat] : teamSeats(state, seat);
  const living = livingSeats(state).filter((other) => members.includes(other));
  if (living.length === 0)
    return [0, Math.max(...members.map((one) => state.realms[one]?.fell ?? 0))];
  return [1, living.reduce((sum, one) => sum + scoreBreakdownOf(state, one).score, 0)];
}

/**
 * Ranks the remaining teams by score, and then the eliminated ones, the latest first. Allies share their rank,
 * even with one that has fallen, unless it resigned. The only seat of a solo match loses if it is eliminated.
 */
export function standing(state: State): number[] {
  if (livingSeats(state).length === 0) return state.realms.map(() => 2);
  return ranksBy(state.realms.map((_, seat) => teamStanding(state, seat)));
}

export function result(state: State): Result | null {
  return state.ended ? { ranks: standing(state), reason: state.ended } : null;
}
