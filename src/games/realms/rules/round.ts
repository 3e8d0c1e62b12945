import type { Random } from "../../../sdk/game/random.ts";
import { monstersAct, towersShoot } from "./combat/monsters.ts";
import { announceWave, spawnWave } from "./combat/waves.ts";
import { eliminateLandless } from "./conquest.ts";
import { RESOURCE_CHANCE, REST_HP } from "./figures.ts";
import { incomeOf, isThreatened, livingSeats, scoreBreakdownOf, soldiersOf } from "./holdings.ts";
import { gatherInTerritory, spawnResources } from "./map/resources.ts";
import { ownerOf } from "./map/territory.ts";
import type { Event, State } from "./types.ts";

export function beginRound(state: State, random: Random, events: Event[]): void {
  state.round++;
  payStars(state);
  spawnResources(state, RESOURCE_CHANCE.eachRound, random);
  gatherInTerritory(state, events);
  resetActions(state);
  spawnWave(state, events);
  announceWave(state, random, events);
  giveTurn(state, livingSeats(state)[0] ?? 0, events);
}

export function endTurn(state: State, random: Random, events: Event[]): void {
  restIdleSoldiers(state, events);
  const next = livingSeats(state).find((seat) => seat > state.turn);
  if (next !== undefined) giveTurn(state, next, events);
  else {
    endRound(state, events);
    if (!state.ended) beginRound(state, random, events);
  }
}

function endRound(state: State, events: Event[]): void {
  towersShoot(state, events);
  monstersAct(state, events);
  eliminateLandless(state, events);
  state.history[state.round] = state.realms.map((_, seat) => scoreBreakdownOf(state, seat).score);
  if (state.round >= state.options.rounds) state.ended ??= "limit";
}

function giveTurn(state: State, seat: number, events: Event[]): void {
  state.turn = seat;
  events.push({ type: "turn", seat, round: state.round });
}

function payStars(state: State): void {
  for (const [seat, realm] of state.realms.entries()) realm.stars += incomeOf(state, seat);
}

function resetActions(state: State): void {
  for (const unit of Object.values(state.units)) if (unit.owner !== null) unit.ready = true;
  for (const castle of Object.values(state.castles)) delete castle.repaired;
  for (const building of Object.values(state.buildings)) delete building.repaired;
}

function restIdleSoldiers(state: State, events: Event[]): void {
  const seat = state.turn;
  for (const [cell, unit] of soldiersOf(state, seat)) {
    const full = state.figures.units[unit.kind].hp;
    const safe = ownerOf(state, cell) === seat && !isThreatened(state, seat, cell);
    if (!unit.ready || !safe || unit.hp === full) continue;
    unit.hp = Math.min(full, unit.hp + REST_HP);
    events.push({ type: "healed", at: cell, target: "unit", hp: unit.hp });
  }
}
