import { allCells, distance, entries } from "../../../../sdk/game/grid.ts";
import { at } from "../../../../sdk/game/json.ts";
import { leastBy } from "../../../../sdk/game/order.ts";
import type { Random } from "../../../../sdk/game/random.ts";
import { castlesOf, structureAt } from "../holdings.ts";
import { RESOURCE_KINDS } from "../kinds.ts";
import type { Event, Figures, ResourceKind, State, Tech } from "../types.ts";
import { ownerOf, regions } from "./territory.ts";

export function spawnResources(state: State, chance: number, random: Random): void {
  for (const cell of allCells(state.size)) {
    // Every cell draws a random number, free or not, so that what stands in the fog cannot change
    // the other cells' numbers.
    const roll = random.float() / chance;
    if (roll >= 1 || state.resources[cell] || state.units[cell] || structureAt(state, cell))
      continue;
    const kinds = RESOURCE_KINDS.filter(
      (kind) => state.figures.resources[kind].terrain === state.terrain[cell],
    );
    state.resources[cell] = at(kinds, Math.floor(roll * kinds.length));
  }
}

export function canGather(figures: Figures, techs: readonly Tech[], kind: ResourceKind): boolean {
  const { needs } = figures.resources[kind];
  return needs === undefined || techs.includes(needs);
}

/** Takes the resource on `cell`, if there is one and the seat has its technology. */
export function gather(state: State, seat: number, cell: number, events: Event[]): void {
  const resource = state.resources[cell];
  const realm = at(state.realms, seat);
  if (!resource || !canGather(state.figures, realm.techs, resource)) return;
  const { points } = state.figures.resources[resource];
  delete state.resources[cell];
  realm.collected += points;
  events.push({ type: "collected", at: cell, seat, resource });

  const region = ownerOf(state, cell) === seat ? regions(state).get(cell) : undefined;
  const centre =
    region ?? leastBy(castlesOf(state, seat), ([own]) => distance(state.size, own, cell))?.[0];
  const castle = centre === undefined ? undefined : state.castles[centre];
  if (castle) castle.points = (castle.points ?? 0) + points;
}

/** Collects for each seat the resources that lie in its territory. */
export function gatherInTerritory(state: State, events: Event[]): void {
  for (const [cell] of entries(state.resources)) {
    const seat = ownerOf(state, cell);
    if (seat !== null) gather(state, seat, cell, events);
  }
}
