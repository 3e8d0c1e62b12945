// This module measures how far the seat's soldiers are from a goal. It treats fog as open land.
import { entries, neighbours, within } from "../../../sdk/game/grid.ts";
import { flood } from "../../../sdk/game/paths.ts";
import { MOUNTAIN, OCEAN } from "../rules/figures.ts";
import { isFriend } from "../rules/teams.ts";
import type { State } from "../rules/types.ts";
import type { Simulation } from "./simulation.ts";

export const UNREACHABLE = 99;

/** A route returns the number of steps from a cell to the nearest goal. */
export type Route = (cell: number) => number;

/**
 * A bot asks for dozens of routes in a turn, so unlike `flood` this keeps no paths and fills a flat
 * array.
 */
export function router({ state, seat, realm }: Simulation): (goals: number[]) => Route {
  const { size, terrain, castles, buildings } = state;
  const climbs = realm.techs.includes("climbing");
  const sails = realm.techs.includes("navigation");
  // A soldier that moves one cell a round cannot get past an ally's castle, because it may not stop there.
  const isAlliedBuilding = (cell: number): boolean =>
    isFriend(state, seat, buildings[cell]?.owner ?? null);
  const open = new Uint8Array(terrain.length);
  for (let cell = 0; cell < terrain.length; cell++) {
    const passable = terrain[cell] === MOUNTAIN ? climbs : terrain[cell] !== OCEAN || sails;
    const structure = castles[cell] ?? buildings[cell];
    open[cell] = Number(
      passable && (!structure || structure.owner === seat || isAlliedBuilding(cell)),
    );
  }

  return (goals) => {
    const steps = new Uint8Array(terrain.length).fill(UNREACHABLE);
    for (const goal of goals) steps[goal] = 0;
    const queue = [...goals];
    for (const to of queue) {
      const far = (steps[to] ?? 0) + 1;
      const onlyBySea = far > 1 && terrain[to] === OCEAN && buildings[to]?.kind !== "port";
      for (const from of neighbours(size, to)) {
        if (steps[from] !== UNREACHABLE || !open[from]) continue;
        if (onlyBySea && terrain[from] !== OCEAN) continue;
        steps[from] = far;
        queue.push(from);
      }
    }
    return (cell) => steps[cell] ?? UNREACHABLE;
  };
}

/** Measures the way over the ocean to the nearest cell that has one of `targets` within `range`. */
export function seaRoute({ size, terrain }: State, targets: number[], range: number): Route {
  const isOcean = (cell: number): boolean => terrain[cell] === OCEAN;
  const goals = targets.flatMap((target) => within(size, target, range).filter(isOcean));
  const reached = flood(size, goals, (_, to) => isOcean(to));
  return (cell) => reached.get(cell)?.steps ?? UNREACHABLE;
}

/** Lists the cells of the rivals' soldiers and castles, and of the monsters. */
export function hostileCells({ state, seat }: Simulation): number[] {
  return [
    ...entries(state.units).filter(([, { owner }]) => !isFriend(state, seat, owner)),
    ...entries(state.castles).filter(
      ([, { owner }]) => owner !== null && !isFriend(state, seat, owner),
    ),
  ].map(([cell]) => cell);
}
