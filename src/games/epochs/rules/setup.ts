// This module takes a match from an empty island to the first towers.
import type { SeatSetup } from "../../../sdk/game/contract.ts";
import { at } from "../../../sdk/game/json.ts";
import { leastBy } from "../../../sdk/game/order.ts";
import { newTower } from "./economy/towers.ts";
import { areFoes } from "./military/forces.ts";
import type { TickContext } from "./tick-context.ts";
import type { Level, Options, State, World } from "./types.ts";

export function newState(options: Options, seats: SeatSetup[], level: Level): State {
  return {
    step: 0,
    options,
    phase: "choosing",
    seats: seats.map(({ team }) => ({ team, start: null, fell: null, resigned: false })),
    sectors: level.sectors.map(() => ({ tower: null, armies: {}, site: null, closed: false })),
    marches: {},
    missiles: {},
    nextId: 1,
    history: {},
  };
}

/** Returns the free start sector that lies farthest from every enemy's. */
export function safestStart(world: World, seat: number, level: Level): number {
  const foes = world.seats.flatMap(({ start }, other) =>
    start !== null && areFoes(world, seat, other) ? [at(level.sectors, start)] : [],
  );
  const free = [...level.sectors.entries()].filter(
    ([id, place]) => place.start && !world.seats.some(({ start }) => start === id),
  );
  const [id = 0] =
    leastBy(
      free,
      ([, { x, y }]) =>
        -Math.min(
          level.sectors.length,
          ...foes.map((foe) => Math.abs(foe.x - x) + Math.abs(foe.y - y)),
        ),
    ) ?? [];
  return id;
}

/** Play begins once all seats have chosen, or when the time to choose is up. */
export function placeFirstTowers({ state, level, events }: TickContext): void {
  const playing = [...state.seats.entries()].filter(([, { fell }]) => fell === null);
  if (state.step < level.figures.steps.choosing && playing.some(([, { start }]) => start === null))
    return;
  for (const [index, seat] of playing) {
    seat.start ??= safestStart(state, index, level);
    const tower = newTower(level, seat.start, index, state.step, state.options.epoch);
    tower.inside.men = state.options.men + level.figures.extraMen;
    at(state.sectors, seat.start).tower = tower;
    events.push({ type: "founded", seat: index, sector: seat.start });
  }
  state.phase = "playing";
}
