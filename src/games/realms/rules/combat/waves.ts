// This module decides when and where monsters come.

import { column, distance, row } from "../../../../sdk/game/grid.ts";
import { at } from "../../../../sdk/game/json.ts";
import { leastBy } from "../../../../sdk/game/order.ts";
import { flood } from "../../../../sdk/game/paths.ts";
import type { Random } from "../../../../sdk/game/random.ts";
import { LAND, WAVES } from "../figures.ts";
import { capitalOf, livingSeats, publicUnitOf, structureAt } from "../holdings.ts";
import { DIRECTIONS, MONSTER_KINDS } from "../kinds.ts";
import type { Direction, Event, Figures, MonsterKind, State } from "../types.ts";

export const BEARINGS: Record<Direction, readonly [x: number, y: number]> = {
  north: [0, -1],
  east: [1, 0],
  south: [0, 1],
  west: [-1, 0],
};

/** Tells every seat of the wave that comes next round. All get the same monsters. */
export function announceWave(state: State, random: Random, events: Event[]): void {
  const round = state.round + 1;
  const { waves, waveEvery, firstWave, rounds } = state.options;
  const worth = WAVES.worth[waves];
  if (worth === 0 || round % waveEvery !== 0 || round > rounds) return;
  const monsters = composeWave(state.figures, round / waveEvery + firstWave - 1, worth, random);
  for (const seat of livingSeats(state)) {
    const order = random.shuffled(DIRECTIONS);
    const capital = capitalOf(state, seat);
    if (capital === undefined) continue;
    const spawns = spawnCells(state, capital);
    const open = order.find((way) =>
      spawns.some((cell) => deviation(state, capital, cell, way) < 0.5),
    );
    const wave = { round, direction: open ?? at(order, 0), monsters: [...monsters] };
    at(state.realms, seat).wave = wave;
    events.push({ type: "warned", seat, wave });
  }
}

/** Draws monsters whose bounties add up to `number * worth`, rounded up to a whole wolf. */
export function composeWave(
  figures: Figures,
  number: number,
  worth: number,
  random: Random,
): MonsterKind[] {
  const withOgres = number >= WAVES.firstWithOgres;
  const monsters: MonsterKind[] = withOgres ? ["ogre"] : [];
  let left = number * worth - (withOgres ? figures.units.ogre.stars : 0);
  while (left > 0) {
    const fitting = MONSTER_KINDS.filter(
      (kind) => figures.units[kind].stars <= left && (withOgres || kind !== "ogre"),
    );
    const kind = fitting.length > 0 ? random.pick(fitting) : "wolf";
    monsters.push(kind);
    left -= figures.units[kind].stars;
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
    for (const kind of wave.monsters) {
      const cell = leastBy(
        ground.filter((free) => !state.units[free]),
        (free) =>
          deviation(state, capital, free, wave.direction) +
          distance(state.size, capital, free) / 10,
      );
      if (cell === undefined) break;
      const monster = { kind, owner: null, hp: state.figures.units[kind].hp, prey: seat };
      state.units[cell] = monster;
      events.push({ type: "appeared", at: cell, unit: publicUnitOf(monster) });
    }
  }
}

/** Lists the open land at the right distance from which the capital can be reached on foot. */
function spawnCells(state: State, capital: number): number[] {
  const walkable = flood(state.size, [capital], (_, to) => state.terrain[to] === LAND);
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
