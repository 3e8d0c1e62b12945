// These functions find what a seat owns on the map, and compute its income and score.

import { entries, neighbours } from "../../../sdk/game/grid.ts";
import { at } from "../../../sdk/game/json.ts";
import { isFriend } from "./teams.ts";
import type {
  Building,
  Castle,
  Figures,
  GameMap,
  PublicUnit,
  ScoreBreakdown,
  State,
  Unit,
} from "./types.ts";

export function castlesOf(map: GameMap, seat: number): [number, Castle][] {
  return entries(map.castles).filter(([, castle]) => castle.owner === seat);
}

export function soldiersOf(map: GameMap, seat: number): [number, Unit][] {
  return entries(map.units).filter(([, unit]) => unit.owner === seat);
}

export function capitalOf(map: GameMap, seat: number): number | undefined {
  return castlesOf(map, seat).find(([, castle]) => castle.capital)?.[0];
}

/** Counts the soldiers that the castle on `cell` supports. */
export function supportedCount(map: GameMap, cell: number): number {
  return Object.values(map.units).filter((unit) => unit.home === cell).length;
}

export function structureAt(map: GameMap, cell: number): Castle | Building | undefined {
  return map.castles[cell] ?? map.buildings[cell];
}

export function fullHp(figures: Figures, structure: Castle | Building): number {
  return "level" in structure
    ? at(figures.castles, structure.level).hp
    : figures.buildings[structure.kind].hp;
}

/** Checks whether a rival's soldier or a monster stands next to `cell`. */
export function isThreatened(map: GameMap, seat: number, cell: number): boolean {
  return neighbours(map.size, cell).some((near) => {
    const unit = map.units[near];
    return unit !== undefined && !isFriend(map, seat, unit.owner);
  });
}

export function portsOf(map: GameMap, seat: number): number {
  return Object.values(map.buildings).filter(({ kind, owner }) => kind === "port" && owner === seat)
    .length;
}

/** Adds up what the castles pay. With Navigation, up to one port per castle pays too. */
export function incomeOf(state: State, seat: number): number {
  const castles = castlesOf(state, seat);
  const trades = at(state.realms, seat).techs.includes("navigation");
  const trade = trades
    ? Math.min(castles.length, portsOf(state, seat)) * state.figures.portIncome
    : 0;
  return castles.reduce(
    (sum, [, { level: tier }]) => sum + at(state.figures.castles, tier).income,
    trade,
  );
}

export function scoreBreakdownOf(state: State, seat: number): ScoreBreakdown {
  const castles = castlesOf(state, seat).length;
  const soldiers = soldiersOf(state, seat).length;
  const { collected } = at(state.realms, seat);
  const score =
    castles * state.figures.score.castles +
    soldiers * state.figures.score.soldiers +
    collected * state.figures.score.collected;
  return { castles, soldiers, collected, score };
}

export function livingSeats(state: State): number[] {
  return state.realms.flatMap(({ fell }, seat) => (fell === null ? [seat] : []));
}

export function publicUnitOf({ kind, owner, hp }: Unit): PublicUnit {
  return { kind, owner, hp };
}
