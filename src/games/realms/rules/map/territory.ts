import { column, distance, entries, row, within } from "../../../../sdk/game/grid.ts";
import { at } from "../../../../sdk/game/json.ts";
import { UNCLAIMED } from "../figures.ts";
import { castleFigures } from "../tables/lookup.ts";
import type { Castle, Event, GameMap, State } from "../types.ts";
import { reveal } from "./sight.ts";

export function ownerOf(map: GameMap, cell: number): number | null {
  const mark = map.territory[cell] ?? UNCLAIMED;
  return mark === UNCLAIMED ? null : Number(mark);
}

/**
 * Lists the cells that a castle claims if no other contests them. A neutral castle claims only its
 * 3x3 area.
 */
function claimedCells(map: GameMap, cell: number, castle: Castle): number[] {
  const { size } = map;
  const { radius, corners } = castleFigures(
    map,
    castle.owner === null ? { owner: null, level: 1 } : castle,
  );
  const isCorner = (other: number): boolean =>
    Math.abs(column(size, other) - column(size, cell)) === radius &&
    Math.abs(row(size, other) - row(size, cell)) === radius;
  return within(size, cell, radius).filter((other) => corners || !isCorner(other));
}

/**
 * Maps each claimed cell to its castle. A contested cell goes to the nearer castle, and then to the
 * older.
 */
export function regions(map: GameMap): Map<number, number> {
  const { size } = map;
  const held = new Map<number, number>();
  const oldestFirst = entries(map.castles).sort(
    ([, a], [, b]) => (a.serial ?? 0) - (b.serial ?? 0),
  );
  for (const [centre, castle] of oldestFirst) {
    for (const cell of claimedCells(map, centre, castle)) {
      const rival = held.get(cell);
      if (rival === undefined || distance(size, cell, centre) < distance(size, cell, rival)) {
        held.set(cell, centre);
      }
    }
  }
  return held;
}

/** A seat loses no land to one that it is not in contact with. Such a cell changes hands when the next round begins. */
function holderOf(state: State, cell: number, claimant: number): number {
  const owner = ownerOf(state, cell) ?? claimant;
  const isShielded =
    state.groups[owner] !== state.groups[claimant] && at(state.realms, owner).fell === null;
  return isShielded ? owner : claimant;
}

/**
 * Call this after any change to the castles. It moves the borders, reveals the cells up to one past
 * them, and gives each building to the owner of its cell. Lairs stay without one.
 */
export function updateTerritory(state: State, events: Event[]): void {
  const marks: string[] = new Array(state.terrain.length).fill(UNCLAIMED);
  const seen = state.realms.map(() => new Set<number>());
  for (const [cell, centre] of regions(state)) {
    const { owner } = at(state.castles, centre);
    if (owner === null) continue;
    marks[cell] = String(holderOf(state, cell, owner));
    for (const near of within(state.size, cell, 1)) at(seen, owner).add(near);
  }
  state.territory = marks.join("");
  for (const [seat, cells] of seen.entries()) reveal(state, seat, cells);

  for (const [cell, building] of entries(state.buildings)) {
    if (building.owner === null) continue;
    const owner = ownerOf(state, cell);
    if (owner !== null) building.owner = owner;
    else {
      delete state.buildings[cell];
      events.push({ type: "razed", at: cell });
    }
  }
}
