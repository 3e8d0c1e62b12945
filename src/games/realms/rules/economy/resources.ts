import { allCells, distance, entries, within } from "../../../../sdk/game/grid.ts";
import { at } from "../../../../sdk/game/json.ts";
import { leastBy } from "../../../../sdk/game/order.ts";
import type { Random } from "../../../../sdk/game/random.ts";
import { capitalOf, castlesOf, structureAt } from "../holdings.ts";
import { RESOURCE_KINDS } from "../kinds.ts";
import { ownerOf, regions } from "../map/territory.ts";
import type { Event, Figures, ResourceKind, State, Tech } from "../types.ts";

/** A start is evened out within this many cells of the capital. */
const START_RADIUS = 2;

/** Lists the kinds of resource that could appear on `cell`. */
function kindsFor(state: State, cell: number): ResourceKind[] {
  if (state.resources[cell] || state.units[cell] || state.ruins[cell] || structureAt(state, cell))
    return [];
  return RESOURCE_KINDS.filter((kind) =>
    state.figures.resources[kind].terrain.includes(state.terrain.charAt(cell)),
  );
}

export function spawnResources(state: State, chance: number, random: Random): void {
  for (const cell of allCells(state.size)) {
    // Every cell draws a random number, free or not, so that what stands in the fog cannot change
    // the other cells' numbers.
    const roll = random.float() / chance;
    const kinds = roll < 1 ? kindsFor(state, cell) : [];
    if (kinds.length > 0) state.resources[cell] = at(kinds, Math.floor(roll * kinds.length));
  }
}

/**
 * Replaces the resources around each capital. With those that its seat has collected, they then add up to `points`,
 * or to one less if nothing else fits.
 */
export function evenOutStarts(state: State, points: number, random: Random): void {
  for (const [seat, { collected }] of state.realms.entries()) {
    let left = points - collected;
    for (const cell of random.shuffled(
      within(state.size, capitalOf(state, seat) ?? 0, START_RADIUS),
    )) {
      delete state.resources[cell];
      const kind = kindsFor(state, cell).find((one) => state.figures.resources[one].points <= left);
      if (!kind) continue;
      state.resources[cell] = kind;
      left -= state.figures.resources[kind].points;
    }
  }
  gatherInTerritory(state, []);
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
  delete state.resources[cell];
  events.push({ type: "collected", at: cell, seat, resource });
  addPoints(state, seat, cell, state.figures.resources[resource].points);
}

/** Points that come from `cell` go to the castle whose land it is, or else to the seat's nearest. */
export function addPoints(state: State, seat: number, cell: number, points: number): void {
  at(state.realms, seat).collected += points;
  const own = castlesOf(state, seat);
  const region = ownerOf(state, cell) === seat ? regions(state).get(cell) : undefined;
  const [, castle] =
    own.find(([centre]) => centre === region) ??
    leastBy(own, ([centre]) => distance(state.size, centre, cell)) ??
    [];
  if (castle) castle.points = (castle.points ?? 0) + points;
}

/** Collects for each seat the resources that lie in its territory. */
export function gatherInTerritory(state: State, events: Event[]): void {
  for (const [cell] of entries(state.resources)) {
    const seat = ownerOf(state, cell);
    if (seat !== null) gather(state, seat, cell, events);
  }
}
