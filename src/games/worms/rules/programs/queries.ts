// What the words of a worm's program find out.

import { own } from "../../../../sdk/game/json.ts";
import { asNumber, isGameObject, type Value, wrongType } from "../../../../sdk/game/values.ts";
import { maxApOf } from "../figures.ts";
import { between, rayOf, untilCircle } from "../physics/geometry.ts";
import type { Body, Kind, World, Worm } from "../types.ts";
import { current } from "../world.ts";

/** One word being asked: by whom, and of what. */
export interface Question {
  word: string;
  operand: Value;
  world: World;
  /** Everything in the world. */
  bodies(): Body[];
  self: Worm;
}

/** A variable holds a copy of its object, which answers for it, with no HP or AP, once it is gone. */
function bodyOf({ word, operand, world, self }: Question, wanted = "object"): Body {
  if (!isGameObject(operand)) throw wrongType(word, wanted, operand);
  const seen = operand as Body;
  if (seen.id === self.id) return self;
  return current(world, seen) ?? ({ ...seen, hp: 0, ap: 0 } as Body);
}

function wormOf(question: Question): Worm {
  const body = bodyOf(question, "worm");
  if (body.kind !== "worm") throw wrongType(question.word, "worm", body);
  return body;
}

function aimedOf(question: Question): { heading: number; hp: number } {
  const body = bodyOf(question, "aimed");
  if (body.kind === "food") throw wrongType(question.word, "aimed", body);
  return body;
}

function search({ word, operand, bodies, self }: Question): Value {
  const ray = rayOf(self, self.heading + asNumber(word, operand));
  let nearest: Body | null = null;
  let least = Infinity;
  for (const body of bodies()) {
    const gap = between(body, self) - body.radius;
    if (gap >= least || body.id === self.id) continue;
    if (gap > 0 && untilCircle(ray, body.x, body.y, body.radius) === Infinity) continue;
    nearest = body;
    least = gap;
  }
  return nearest && { ...nearest };
}

function is(kind: Kind): (question: Question) => boolean {
  return ({ operand }) => isGameObject(operand) && operand.kind === kind;
}

const SENSES: Record<string, (question: Question) => Value> = {
  getx: (question) => bodyOf(question).x,
  gety: (question) => bodyOf(question).y,
  getradius: (question) => bodyOf(question).radius,
  getdir: (question) => aimedOf(question).heading,
  gethp: (question) => aimedOf(question).hp,
  getap: (question) => wormOf(question).ap,
  getmaxap: (question) => maxApOf(wormOf(question)),
  searchobj: search,
  distance(question) {
    const body = bodyOf(question);
    return between(body, question.self) - body.radius - question.self.radius;
  },
  sameteam: (question) => question.operand !== null && wormOf(question).seat === question.self.seat,
  isworm: is("worm"),
  isfood: is("food"),
  isprojectile: is("projectile"),
};

export function ask(question: Question): Value {
  return own(SENSES, question.word)?.(question) ?? null;
}
