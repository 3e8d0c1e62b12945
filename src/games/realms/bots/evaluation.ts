// This module estimates the value of a position to a seat, on one scale for soldiers, castles and
// stars.

import { at } from "../../../sdk/game/json.ts";
import { type Tables, unitFigures } from "../rules/tables/lookup.ts";
import { isFriend } from "../rules/teams.ts";
import type { Castle, State, Unit } from "../rules/types.ts";

const VALUE = { castle: 25, tier: 6, capital: 300, wall: 1.3, building: 0.6, star: 0.2 };
/**
 * A unit keeps this share of its value until it dies, which makes the bot concentrate its attacks.
 */
const ALIVE = 0.4;

function fullValue(tables: Tables, unit: Unit): number {
  return (6 + 1.3 * unitFigures(tables, unit).stars) * (unit.owner === null ? 1.6 : 1);
}

export function unitValue(tables: Tables, unit: Unit, hp = unit.hp): number {
  return hp <= 0
    ? 0
    : fullValue(tables, unit) * (ALIVE + ((1 - ALIVE) * hp) / unitFigures(tables, unit).hp);
}

/** Estimates a unit's strength in a fight. Unhurt infantry has a strength of 1. */
export function strength(tables: Tables, unit: Unit): number {
  const { attack, defence, range, charge } = unitFigures(tables, unit);
  return (
    Math.sqrt((unit.hp * attack) / (5 - Math.min(3, defence)) / 12.5) *
    (range > 1 || charge ? 1.3 : 1)
  );
}

function castleValue({ level: tier, hp, capital }: Castle): number {
  const walls = hp * VALUE.wall * (capital ? 1.5 : 1);
  return VALUE.castle + tier * VALUE.tier + walls + (capital ? VALUE.capital : 0);
}

/** Returns the value of what the seat's team owns, minus that of the rivals and the monsters. */
export function evaluate(state: State, seat: number): number {
  const side = (owner: number | null): number => (isFriend(state, seat, owner) ? 1 : -1);
  let sum = at(state.realms, seat).stars * VALUE.star;
  for (const unit of Object.values(state.units)) sum += side(unit.owner) * unitValue(state, unit);
  for (const castle of Object.values(state.castles)) {
    if (castle.owner !== null) sum += side(castle.owner) * castleValue(castle);
  }
  for (const { owner, hp } of Object.values(state.buildings)) {
    sum += side(owner) * (hp + 4) * VALUE.building;
  }
  return sum;
}
