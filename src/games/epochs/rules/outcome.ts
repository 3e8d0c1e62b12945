import type { Result } from "../../../sdk/game/contract.ts";
import { entries } from "../../../sdk/game/grid.ts";
import { at } from "../../../sdk/game/json.ts";
import { ranksBy } from "../../../sdk/game/order.ts";
import { total } from "./counts.ts";
import { buildingsOf, population, towersOf } from "./economy/towers.ts";
import { teamOf } from "./military/forces.ts";
import type { TickContext } from "./tick-context.ts";
import type { Event, State, World } from "./types.ts";

export function stepsLeft(world: World): number {
  return world.options.minutes * 60 - world.step;
}

/** Counts a seat's men, as far as `world` shows them. */
export function headcount(world: World, seat: number): number {
  const marching = Object.values(world.marches).filter((march) => march.seat === seat);
  const armies = [
    ...world.sectors.map(({ armies }) => armies[seat] ?? {}),
    ...marching.map(({ troops }) => troops),
  ];
  const housed = towersOf(world, seat).reduce((sum, [, tower]) => sum + population(tower), 0);
  return armies.reduce((sum, troops) => sum + total(troops), housed);
}

/** A nuke in the air keeps its seat in the match, so that a deterrent can still hit back. */
function isAlive(state: State, seat: number): boolean {
  return (
    state.sectors.some(({ tower, armies }) => tower?.owner === seat || armies[seat]) ||
    Object.values({ ...state.marches, ...state.missiles }).some((journey) => journey.seat === seat)
  );
}

export function eliminateEmptySeats({ state, events }: TickContext): void {
  for (const [index, seat] of state.seats.entries()) {
    if (seat.fell !== null || isAlive(state, index)) continue;
    seat.fell = state.step;
    events.push({ type: "fell", seat: index });
  }
}

export function resign(state: State, index: number): Event[] {
  const seat = at(state.seats, index);
  if (seat.fell !== null) return [];
  Object.assign(seat, { fell: state.step, resigned: true, start: null });
  for (const sector of state.sectors) {
    if (sector.tower?.owner === index) sector.tower = null;
    delete sector.armies[index];
  }
  for (const journeys of [state.marches, state.missiles]) {
    for (const [id, journey] of entries(journeys)) if (journey.seat === index) delete journeys[id];
  }
  return [{ type: "fell", seat: index }];
}

/** Returns a team's number of towers, the sum of their epochs, and the HP of its buildings. */
export function holdings(world: World, team: number): [towers: number, epochs: number, hp: number] {
  const towers = world.sectors.flatMap(({ tower }) =>
    tower && teamOf(world, tower.owner) === team ? [tower] : [],
  );
  return [
    towers.length,
    towers.reduce((sum, { epoch }) => sum + epoch, 0),
    towers.flatMap(buildingsOf).reduce((sum, [, { hp }]) => sum + hp, 0),
  ];
}

/**
 * Allies share a rank, except for one who resigned. Of the eliminated teams, the one that lasted
 * longest ranks first.
 */
export function standing(state: State): number[] {
  return ranksBy(
    state.seats.map(({ team, fell, resigned }) => {
      if (resigned) return [fell ?? 0, -1, 0, 0];
      const allies = state.seats.filter((seat) => seat.team === team);
      const lasted = Math.max(...allies.map((seat) => seat.fell ?? state.step + 1));
      return [lasted, ...holdings(state, team)];
    }),
  );
}

export function result(state: State): Result | null {
  const teams = new Set(state.seats.filter(({ fell }) => fell === null).map(({ team }) => team));
  if (teams.size > 1)
    return stepsLeft(state) > 0 ? null : { ranks: standing(state), reason: "limit" };
  const resigned = state.seats.some((seat) => seat.resigned && seat.fell === state.step);
  return {
    ranks: standing(state),
    reason: resigned ? "resigned" : teams.size ? "conquest" : "ruin",
  };
}
