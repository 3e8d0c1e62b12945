// These functions list, add and remove the objects in the world.
import { at } from "../../../sdk/game/json.ts";
import { withMember, withoutMember } from "./roster.ts";
import { isAdjacent, isInside } from "./terrain/collision.ts";
import type { Bodies, Body, Disc, Kind, Level, State, World } from "./types.ts";

const COLLECTIONS = { worm: "worms", food: "food", projectile: "projectiles" } as const;
const KINDS = Object.keys(COLLECTIONS) as Kind[];

export function isKind(name: string): name is Kind {
  return Object.hasOwn(COLLECTIONS, name);
}

function collectionOf(world: World, kind: Kind): Record<number, Body> {
  return world[COLLECTIONS[kind]];
}

/** Lists the objects of one kind, oldest first. */
export function all<K extends Kind>(world: World, kind: K): Bodies[K][] {
  return Object.values(collectionOf(world, kind)) as Bodies[K][];
}

export function everything(world: World): Body[] {
  return KINDS.flatMap((kind) => all(world, kind));
}

export function current(world: World, { kind, id }: Body): Body | undefined {
  return collectionOf(world, kind)[id];
}

export function has(world: World, body: Body): boolean {
  return current(world, body) !== undefined;
}

/** Checks whether a worm or food may be put there. */
export function isPlace(level: Level, disc: Disc): boolean {
  return isInside(level, disc) && isAdjacent(level, disc);
}

export function add<B extends Body>(state: State, level: Level, body: B): B {
  if (has(state, body)) throw new Error(`Object ${body.id} is already in the world`);
  if (body.kind !== "projectile" && !isPlace(level, body))
    throw new Error(`No terrain holds a ${body.kind} at ${body.x}, ${body.y}`);
  if (body.kind === "worm") {
    const team = at(state.teams, body.seat);
    team.roster = withMember(team.roster, { name: body.name, id: body.id });
  }
  collectionOf(state, body.kind)[body.id] = body;
  return body;
}

export function remove(state: State, body: Body): void {
  if (!has(state, body)) throw new Error(`Object ${body.id} is not in the world`);
  delete collectionOf(state, body.kind)[body.id];
  if (body.kind !== "worm") return;
  const team = at(state.teams, body.seat);
  team.roster = withoutMember(team.roster, body.name);
}
