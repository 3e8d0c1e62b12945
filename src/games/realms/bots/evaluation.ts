// What a position is worth to a seat, on one scale for soldiers, castles and stars.
import { at } from "../../../sdk/game/json.ts";
import { UNITS } from "../rules/figures.ts";
import type { Castle, State, Unit } from "../rules/types.ts";

const WORTH = { castle: 25, level: 6, capital: 300, wall: 1.3, building: 0.6, star: 0.2 };
/** The share of a unit's worth that it keeps until it dies. This is what makes blows focus. */
const ALIVE = 0.4;

function fullWorth({ kind, owner }: Unit): number {
  return (6 + 1.3 * UNITS[kind].stars) * (owner === null ? 1.6 : 1);
}

export function unitWorth(unit: Unit, hp = unit.hp): number {
  return hp <= 0 ? 0 : fullWorth(unit) * (ALIVE + ((1 - ALIVE) * hp) / UNITS[unit.kind].hp);
}

/** How much it counts for in a fight. A fresh infantryman is 1. */
export function strength({ kind, hp }: Unit): number {
  const { attack, defence, range, charge } = UNITS[kind];
  return (
    Math.sqrt((hp * attack) / (5 - Math.min(3, defence)) / 12.5) * (range > 1 || charge ? 1.3 : 1)
  );
}

function castleWorth({ level, hp, capital }: Castle): number {
  const walls = hp * WORTH.wall * (capital ? 1.5 : 1);
  return WORTH.castle + level * WORTH.level + walls + (capital ? WORTH.capital : 0);
}

/** The seat's holdings less everyone else's, monsters included. */
export function worth(state: State, seat: number): number {
  const side = (owner: number | null): number => (owner === seat ? 1 : -1);
  let sum = at(state.realms, seat).stars * WORTH.star;
  for (const unit of Object.values(state.units)) sum += side(unit.owner) * unitWorth(unit);
  for (const castle of Object.values(state.castles)) {
    if (castle.owner !== null) sum += side(castle.owner) * castleWorth(castle);
  }
  for (const { owner, hp } of Object.values(state.buildings)) {
    sum += side(owner) * (hp + 4) * WORTH.building;
  }
  return sum;
}
