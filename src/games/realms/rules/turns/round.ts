import { neighbours } from "../../../../sdk/game/grid.ts";
import type { Random } from "../../../../sdk/game/random.ts";
import { buildingsShoot, monstersAct } from "../combat/monsters.ts";
import { announceWave, spawnWave } from "../combat/waves.ts";
import { eliminateLandless } from "../conquest.ts";
import { payIncome } from "../economy/income.ts";
import { gatherInTerritory, spawnResources } from "../economy/resources.ts";
import { RESOURCE_CHANCE, REST_HP } from "../figures.ts";
import { isThreatened, scoreBreakdownOf, soldiersOf } from "../holdings.ts";
import { ownerOf, updateTerritory } from "../map/territory.ts";
import { unitFigures } from "../tables/lookup.ts";
import type { Event, State } from "../types.ts";
import { findContacts, groupsFrom } from "./contact.ts";
import { awaiting, groupOf } from "./order.ts";

export function beginRound(state: State, random: Random, events: Event[]): void {
  state.round++;
  if (state.options.turns === "together") settleBorders(state, events);
  payIncome(state);
  spawnResources(state, RESOURCE_CHANCE.eachRound, random);
  gatherInTerritory(state, events);
  resetActions(state);
  spawnWave(state, events);
  announceWave(state, random, events);
  orderSeats(state);
  passOn(state, [], random, events);
}

export function endTurn(state: State, seat: number, events: Event[]): void {
  healSoldiers(state, seat, events);
  state.done = [...state.done, seat];
}

/**
 * Call this after anything that may have ended a turn, with the seats that were awaited before it. It announces
 * the turns that begin, and ends the round when no turn is left.
 */
export function passOn(state: State, awaited: number[], random: Random, events: Event[]): void {
  if (state.ended) return;
  const seats = awaiting(state);
  for (const seat of seats)
    if (!awaited.includes(seat)) events.push({ type: "turn", seat, round: state.round });
  if (seats.length > 0) return;
  endRound(state, events);
  if (!state.ended) beginRound(state, random, events);
}

function endRound(state: State, events: Event[]): void {
  buildingsShoot(state, events);
  monstersAct(state, events);
  eliminateLandless(state, events);
  state.history[state.round] = state.realms.map((_, seat) => scoreBreakdownOf(state, seat).score);
  if (state.round >= state.options.rounds) state.ended ??= "limit";
}

/** Between two rounds no seat is shielded from another, so the borders that were held back now move. */
function settleBorders(state: State, events: Event[]): void {
  state.groups = state.groups.map(() => 0);
  updateTerritory(state, events);
}

function orderSeats(state: State): void {
  state.done = [];
  if (state.options.turns === "inOrder") return;
  state.contacts = findContacts(state);
  state.groups = groupsFrom(state.contacts, state.realms.length);
}

function resetActions(state: State): void {
  for (const unit of Object.values(state.units)) {
    if (unit.owner !== null) unit.ready = true;
    if (unit.followUp) delete unit.followUp;
  }
  for (const castle of Object.values(state.castles)) delete castle.repaired;
  for (const building of Object.values(state.buildings)) delete building.repaired;
}

/** A soldier heals by resting safely in its own territory, and beside a healer. Two healers do no more than one. */
function healSoldiers(state: State, seat: number, events: Event[]): void {
  for (const [cell, unit] of soldiersOf(state, seat)) {
    const full = unitFigures(state, unit).hp;
    if (unit.hp === full) continue;
    const isIdle = unit.ready && !unit.followUp;
    const rests =
      isIdle &&
      ownerOf(state, cell) === seat &&
      !isThreatened(state, { seat, group: groupOf(state, seat) }, cell);
    const care = neighbours(state.size, cell).map((near) => {
      const other = state.units[near];
      return other?.owner === seat ? (unitFigures(state, other).heals ?? 0) : 0;
    });
    const gained = (rests ? REST_HP : 0) + Math.max(...care);
    if (gained === 0) continue;
    unit.hp = Math.min(full, unit.hp + gained);
    events.push({ type: "healed", at: cell, target: "unit", hp: unit.hp });
  }
}
