// This module evaluates the words with which a worm's program asks about the world.

import { own } from "../../../../sdk/game/json.ts";
import { asNumber, isGameObject, type Value, wrongType } from "../../../../sdk/game/values.ts";
import { type Figures, maxApOf } from "../figures.ts";
import { distanceBetween, rayOf, untilCircle } from "../physics/geometry.ts";
import type { Body, Kind, World, Worm } from "../types.ts";
import { current, isKind } from "../world.ts";

/** A query is one word that a worm's program applies to an operand. */
export interface Query {
  word: string;
  operand: Value;
  world: World;
  figures: Figures;
  /** Lists every object in the world. */
  bodies(): Body[];
  self: Worm;
}

/**
 * A variable holds a copy of its object. Once the object is gone, the copy is used instead, with no
 * HP or AP.
 */
function bodyOf({ word, operand, world, self }: Query, wanted = "object"): Body {
  if (!isGameObject(operand) || !isKind(operand.kind)) throw wrongType(word, wanted, operand);
  const seen = operand as Body;
  if (seen.id === self.id) return self;
  return current(world, seen) ?? ({ ...seen, hp: 0, ap: 0 } as Body);
}

function wormOf(query: Query): Worm {
  const body = bodyOf(query, "worm");
  if (body.kind !== "worm") throw wrongType(query.word, "worm", body);
  return body;
}

function aimedOf(query: Query): { heading: number; hp: number } {
  const body = bodyOf(query, "aimed");
  if (body.kind === "food") throw wrongType(query.word, "aimed", body);
  return body;
}

function search({ word, operand, bodies, self }: Query): Value {
  const ray = rayOf(self, self.heading + asNumber(word, operand));
  let nearest: Body | null = null;
  let least = Infinity;
  for (const body of bodies()) {
    const gap = distanceBetween(body, self) - body.radius;
    if (gap >= least || body.id === self.id) continue;
    if (gap > 0 && untilCircle(ray, body.x, body.y, body.radius) === Infinity) continue;
    nearest = body;
    least = gap;
  }
  return nearest && { ...nearest };
}

function is(kind: Kind): (query: Query) => boolean {
  return ({ operand }) => isGameObject(operand) && operand.kind === kind;
}

const QUERIES: Record<string, (query: Query) => Value> = {
  getx: (query) => bodyOf(query).x,
  gety: (query) => bodyOf(query).y,
  getradius: (query) => bodyOf(query).radius,
  getdir: (query) => aimedOf(query).heading,
  gethp: (query) => aimedOf(query).hp,
  getap: (query) => wormOf(query).ap,
  getmaxap: (query) => maxApOf(query.figures, wormOf(query)),
  searchobj: search,
  distance(query) {
    const body = bodyOf(query);
    return distanceBetween(body, query.self) - body.radius - query.self.radius;
  },
  sameteam: (query) => query.operand !== null && wormOf(query).seat === query.self.seat,
  isworm: is("worm"),
  isfood: is("food"),
  isprojectile: is("projectile"),
};

export function ask(query: Query): Value {
  return own(QUERIES, query.word)?.(query) ?? null;
}
