// What a seat has on the map, and what it is worth.

import { entries, neighbours } from "../../../sdk/game/grid.ts";
import { at } from "../../../sdk/game/json.ts";
import { BUILDINGS, CASTLES, PORT_INCOME, SCORE } from "./figures.ts";
import type {
  Building,
  Castle,
  GameMap,
  PublicUnit,
  ScoreBreakdown,
  State,
  Unit,
} from "./types.ts";

export function castlesOf(field: GameMap, seat: number): [number, Castle][] {
  return entries(field.castles).filter(([, castle]) => castle.owner === seat);
}

export function soldiersOf(field: GameMap, seat: number): [number, Unit][] {
  return entries(field.units).filter(([, unit]) => unit.owner === seat);
}

export function capitalOf(field: GameMap, seat: number): number | undefined {
  return castlesOf(field, seat).find(([, castle]) => castle.capital)?.[0];
}

/** How many soldiers the castle on `cell` supports now. */
export function supported(field: GameMap, cell: number): number {
  return Object.values(field.units).filter((unit) => unit.home === cell).length;
}

export function structureAt(field: GameMap, cell: number): Castle | Building | undefined {
  return field.castles[cell] ?? field.buildings[cell];
}

export function fullHp(structure: Castle | Building): number {
  return "level" in structure ? at(CASTLES, structure.level).hp : BUILDINGS[structure.kind].hp;
}

/** Whether a rival's soldier or a monster stands next to `cell`. */
export function isThreatened(field: GameMap, seat: number, cell: number): boolean {
  return neighbours(field.size, cell).some((near) => {
    const unit = field.units[near];
    return unit !== undefined && unit.owner !== seat;
  });
}

export function portsOf(field: GameMap, seat: number): number {
  return Object.values(field.buildings).filter(
    ({ kind, owner }) => kind === "port" && owner === seat,
  ).length;
}

/** What the castles pay and, with Navigation, up to one port for each of them. */
export function incomeOf(state: State, seat: number): number {
  const castles = castlesOf(state, seat);
  const trades = at(state.realms, seat).techs.includes("navigation");
  const trade = trades ? Math.min(castles.length, portsOf(state, seat)) * PORT_INCOME : 0;
  return castles.reduce((sum, [, { level }]) => sum + at(CASTLES, level).income, trade);
}

export function scoreBreakdownOf(state: State, seat: number): ScoreBreakdown {
  const castles = castlesOf(state, seat).length;
  const soldiers = soldiersOf(state, seat).length;
  const { collected } = at(state.realms, seat);
  const score = castles * SCORE.castles + soldiers * SCORE.soldiers + collected * SCORE.collected;
  return { castles, soldiers, collected, score };
}

export function livingSeats(state: State): number[] {
  return state.realms.flatMap(({ fell }, seat) => (fell === null ? [seat] : []));
}

export function publicUnitOf({ kind, owner, hp }: Unit): PublicUnit {
  return { kind, owner, hp };
}
