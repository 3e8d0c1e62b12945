// These functions answer questions about a world.
import { at, clone } from "../../../sdk/game/json.ts";
import { distanceBetween } from "./physics/geometry.ts";
import type { Scene, Turn, World, Worm } from "./types.ts";

export function wormsOf({ worms }: Pick<Scene, "worms">, seat: number): Worm[] {
  return Object.values(worms).filter((worm) => worm.seat === seat);
}

export function hpOf(scene: Pick<Scene, "worms">, seat: number): number {
  return wormsOf(scene, seat).reduce((sum, { hp }) => sum + hp, 0);
}

export function areAllied({ teams }: World, seat: number, other: number): boolean {
  return at(teams, seat).alliance === at(teams, other).alliance;
}

export function rivalsOf(world: World, seat: number): Worm[] {
  return Object.values(world.worms).filter((worm) => !areAllied(world, seat, worm.seat));
}

/** Says whether a seat still gets turns. */
export function isPlaying(world: World, seat: number): boolean {
  return !at(world.teams, seat).passive && wormsOf(world, seat).length > 0;
}

/** Returns the turn of a match that is running. */
export function turnOf({ turn }: World): Turn {
  if (!turn) throw new Error("The match is over.");
  return turn;
}

export function activeWorm(world: World): Worm {
  return at(world.worms, turnOf(world).worm);
}

/** Returns the active worm's rivals, from the nearest on. */
export function nearestRivals(world: World): Worm[] {
  const me = activeWorm(world);
  return rivalsOf(world, me.seat).sort((a, b) => distanceBetween(me, a) - distanceBetween(me, b));
}

/** Returns a world on which a command can be tried out. */
export function copyOf(world: World): World {
  const { worms, items, teams, turn, changes, water, wind, round, clock, nextId } = world;
  const copied = clone({ worms, items, teams, turn });
  return { ...copied, changes: { ...changes }, water, wind, round, clock, nextId };
}
