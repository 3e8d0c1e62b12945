// This module decides when and where monsters come.

import { column, distance, row, within } from "../../../../sdk/game/grid.ts";
import { at } from "../../../../sdk/game/json.ts";
import { leastBy } from "../../../../sdk/game/order.ts";
import { flood } from "../../../../sdk/game/paths.ts";
import type { Random } from "../../../../sdk/game/random.ts";
import { isLand, WAVES } from "../figures.ts";
import { buildingsOf, capitalOf, livingSeats, publicUnitOf, structureAt } from "../holdings.ts";
import { DIRECTIONS, MONSTER_KINDS } from "../kinds.ts";
import { reveal } from "../map/sight.ts";
import { required, unitFigures } from "../tables/lookup.ts";
import type { Direction, Event, Figures, MonsterKind, Realm, State, Wave } from "../types.ts";

export const BEARINGS: Record<Direction, readonly [x: number, y: number]> = {
  north: [0, -1],
  east: [1, 0],
  south: [0, 1],
  west: [-1, 0],
};

/** Tells every seat of the wave that comes next round. All get the same monsters, but for lairs and lures. */
export function announceWave(state: State, random: Random, events: Event[]): void {
  const round = state.round + 1;
  const { waves, waveEvery, firstWave, rounds } = state.options;
  if (round > rounds) return;
  const worth = WAVES.worth[waves];
  const isDue = worth > 0 && round % waveEvery === 0;
  const regular = isDue
    ? composeWave(state.figures, round / waveEvery + firstWave - 1, worth, random)
    : [];
  for (const seat of livingSeats(state)) {
    const realm = at(state.realms, seat);
    const luredBy = [...state.realms.keys()].filter(
      (rival) => state.realms[rival]?.lured?.to === seat,
    );
    const monsters = [
      ...takeShare(realm, regular),
      ...luredBy.flatMap((rival) => state.realms[rival]?.lured?.monsters ?? []),
    ];
    if (monsters.length === 0) continue;
    const order = random.shuffled(DIRECTIONS);
    const capital = capitalOf(state, seat);
    if (capital === undefined) continue;
    const wave = {
      round,
      ...originFor(state, capital, order),
      monsters,
      ...(luredBy.length > 0 && { luredBy }),
    };
    if (wave.lair !== undefined) reveal(state, seat, within(state.size, wave.lair, 1));
    realm.wave = wave;
    events.push({ type: "warned", seat, wave });
  }
  for (const realm of state.realms) if (realm.lured) delete realm.lured;
}

/** A seat that has destroyed a lair is spared the first half of the monsters, which includes the ogre. */
function takeShare(realm: Realm, monsters: MonsterKind[]): MonsterKind[] {
  if (!realm.halvedWaves || monsters.length === 0) return monsters;
  realm.halvedWaves--;
  return monsters.slice(Math.ceil(monsters.length / 2));
}

/** A wave comes from the nearest lair. If none is near, it comes from the first direction in `order` that has land. */
function originFor(
  state: State,
  capital: number,
  order: Direction[],
): Pick<Wave, "direction" | "lair"> {
  const far = (cell: number): number => distance(state.size, capital, cell);
  const lairs = buildingsOf(state, null, "lair").map(([cell]) => cell);
  const lair = leastBy(
    lairs.filter((cell) => far(cell) <= WAVES.farthest),
    far,
  );
  if (lair !== undefined)
    return {
      lair,
      direction: required(leastBy(order, (way) => deviation(state, capital, lair, way))),
    };
  const spawns = spawnCells(state, capital);
  const open = order.find((way) =>
    spawns.some((cell) => deviation(state, capital, cell, way) < 0.5),
  );
  return { direction: open ?? at(order, 0) };
}

/** The seat's announced wave goes to `rival` instead. It lands a round later, so that the rival is warned as usual. */
export function lureWave(state: State, seat: number, rival: number, events: Event[]): void {
  const realm = at(state.realms, seat);
  realm.lured = { to: rival, monsters: realm.wave?.monsters ?? [] };
  realm.wave = null;
  events.push({ type: "lured", seat, to: rival });
}

/** Draws monsters whose bounties add up to `number * worth`, rounded up to a whole wolf. */
export function composeWave(
  figures: Figures,
  number: number,
  worth: number,
  random: Random,
): MonsterKind[] {
  const bounty = (kind: MonsterKind): number => required(figures.units[kind]).stars;
  const withOgres = number >= WAVES.firstWithOgres;
  const monsters: MonsterKind[] = withOgres ? ["ogre"] : [];
  let left = number * worth - (withOgres ? bounty("ogre") : 0);
  while (left > 0) {
    const fitting = MONSTER_KINDS.filter(
      (kind) => bounty(kind) <= left && (withOgres || kind !== "ogre"),
    );
    const kind = fitting.length > 0 ? random.pick(fitting) : "wolf";
    monsters.push(kind);
    left -= bounty(kind);
  }
  return monsters;
}

export function spawnWave(state: State, events: Event[]): void {
  for (const [seat, realm] of state.realms.entries()) {
    const { wave } = realm;
    if (wave?.round !== state.round) continue;
    realm.wave = null;
    const capital = capitalOf(state, seat);
    if (capital === undefined) continue;
    const ground = spawnCells(state, capital);
    const offset = (cell: number): number =>
      wave.lair === undefined
        ? deviation(state, capital, cell, wave.direction) + distance(state.size, capital, cell) / 10
        : distance(state.size, wave.lair, cell);
    for (const kind of wave.monsters) {
      const cell = leastBy(
        ground.filter((free) => !state.units[free]),
        offset,
      );
      if (cell === undefined) break;
      const monster = {
        kind,
        owner: null,
        hp: unitFigures(state, { kind, owner: null }).hp,
        prey: seat,
      };
      state.units[cell] = monster;
      events.push({ type: "appeared", at: cell, unit: publicUnitOf(monster) });
    }
  }
}

/** Lists the open land at the right distance from which the capital can be reached on foot. */
function spawnCells(state: State, capital: number): number[] {
  const walkable = flood(state.size, [capital], (_, to) => isLand(state.terrain[to]));
  return [...walkable.keys()].filter((cell) => {
    const far = distance(state.size, capital, cell);
    return far >= WAVES.nearest && far <= WAVES.farthest && !structureAt(state, cell);
  });
}

/**
 * Returns 0 for a cell exactly in that direction from the capital, 0.5 for a diagonal one, and 2
 * for an opposite one.
 */
function deviation({ size }: State, capital: number, cell: number, direction: Direction): number {
  const [x, y] = BEARINGS[direction];
  const dx = column(size, cell) - column(size, capital);
  const dy = row(size, cell) - row(size, capital);
  return 1 - (dx * x + dy * y) / (Math.abs(dx) + Math.abs(dy));
}
