// These functions find what a seat owns on the map, change it, and compute its score.

import { distance, entries, neighbours } from "../../../sdk/game/grid.ts";
import { at } from "../../../sdk/game/json.ts";
import { leastBy } from "../../../sdk/game/order.ts";
import { isLand } from "./figures.ts";
import { buildingFigures, castleFigures, type Tables, unitFigures } from "./tables/lookup.ts";
import { isFriend } from "./teams.ts";
import type {
  Building,
  BuildingKind,
  Castle,
  Event,
  GameMap,
  OwnRealm,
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

export function buildingsOf(
  map: GameMap,
  seat: number | null,
  kind: BuildingKind,
): [number, Building][] {
  return entries(map.buildings).filter(([, one]) => one.owner === seat && one.kind === kind);
}

export function capitalOf(map: GameMap, seat: number): number | undefined {
  return castlesOf(map, seat).find(([, castle]) => castle.capital)?.[0];
}

/** Counts the soldiers that the castle on `cell` supports. */
export function supportedCount(map: GameMap, cell: number): number {
  return Object.values(map.units).filter((unit) => unit.home === cell).length;
}

export function hasRoom(map: GameMap, cell: number): boolean {
  return supportedCount(map, cell) < castleFigures(map, at(map.castles, cell)).soldiers;
}

/** Returns the castle that would support a recruit on `cell`, which is the seat's nearest one with room. */
export function homeFor(map: GameMap, seat: number, cell: number): number | undefined {
  const homes = castlesOf(map, seat).flatMap(([home]) => (hasRoom(map, home) ? home : []));
  return leastBy(homes, (home) => distance(map.size, home, cell));
}

/** Returns `cell` or one next to it, on which a soldier that the seat gains can stand. */
export function freeLandAt(map: GameMap, seat: number, cell: number): number | undefined {
  return [cell, ...neighbours(map.size, cell)].find(
    (near) =>
      isLand(map.terrain[near]) &&
      !map.units[near] &&
      !map.ruins[near] &&
      (structureAt(map, near) ?? { owner: seat }).owner === seat,
  );
}

/** A new soldier cannot act in this round. */
export function addSoldier(
  state: State,
  cell: number,
  soldier: Pick<Unit, "kind" | "owner" | "home">,
  events: Event[],
): void {
  const unit = { ...soldier, hp: unitFigures(state, soldier).hp, ready: false };
  state.units[cell] = unit;
  events.push({ type: "appeared", at: cell, unit: publicUnitOf(unit) });
}

/** Changes a castle. Its hit points rise or fall by as much as its full hit points do. */
export function changeCastle(state: State, cell: number, change: Partial<Castle>): void {
  const castle = at(state.castles, cell);
  const damage = fullHp(state, castle) - castle.hp;
  Object.assign(castle, change);
  castle.hp = Math.max(0, fullHp(state, castle) - damage);
}

export function structureAt(map: GameMap, cell: number): Castle | Building | undefined {
  return map.castles[cell] ?? map.buildings[cell];
}

export function fullHp(tables: Tables, structure: Castle | Building): number {
  return (
    "level" in structure ? castleFigures(tables, structure) : buildingFigures(tables, structure)
  ).hp;
}

/** Checks whether a monster, or a soldier of a rival in the seat's group, stands next to `cell`. */
export function isThreatened(
  map: GameMap,
  { seat, group }: Pick<OwnRealm, "seat" | "group">,
  cell: number,
): boolean {
  return neighbours(map.size, cell).some((near) => {
    const { owner = seat } = map.units[near] ?? {};
    return owner === null || (group.includes(owner) && !isFriend(map, seat, owner));
  });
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

export function publicUnitOf({ kind, owner, hp, veteran }: Unit): PublicUnit {
  return veteran ? { kind, owner, hp, veteran } : { kind, owner, hp };
}
