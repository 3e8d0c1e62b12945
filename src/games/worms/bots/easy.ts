// Strolls towards the nearest enemy, and fires roughly its way without minding what lies between.
import type { Bot } from "../../../sdk/game/contract.ts";
import { at } from "../../../sdk/game/json.ts";
import type { Random } from "../../../sdk/game/random.ts";
import { facing, foodAt } from "../rules/actions/refusals.ts";
import { COST } from "../rules/figures.ts";
import { bearing, between, wrapped } from "../rules/physics/geometry.ts";
import { walkOf } from "../rules/physics/motion.ts";
import type { Command, WormsTypes } from "../rules/types.ts";
import { type Field, fieldOf, safeLanding, towards } from "./situation.ts";

const CLOSE = 2.5;
const MOST_DECISIONS = 4;
const WOBBLE = 0.3;

function choose({ view, level, me, worms, enemies, decisions }: Field, random: Random): Command {
  const target = at(enemies, 0);
  if (decisions >= MOST_DECISIONS) return { type: "endTurn" };
  if (me.ap >= COST.eat && foodAt(view, me).length > 0) return { type: "eat" };
  if (decisions === 0 && between(me, target) > CLOSE) {
    const heading = towards(me, target);
    const steps = walkOf(level, facing(me, heading), worms, random.int(3, 8)).length;
    if (steps > 0) return { type: "move", heading, steps };
    const leap = heading === 0 ? 1.1 : Math.PI - 1.1;
    if (safeLanding(level, me, leap)) return { type: "jump", heading: leap };
  }
  if (view.turn?.wizard && random.chance(0.08)) return { type: "wizard" };
  const heading = wrapped(bearing(me, target) + (random.float() - 0.5) * WOBBLE);
  return facing(me, heading).ap >= COST.toFire ? { type: "fire", heading } : { type: "endTurn" };
}

export const easy: Bot<WormsTypes> = {
  perSlice: 4,
  decide(input) {
    const field = fieldOf(input);
    return { commands: [choose(field, input.random)], memory: field.memory };
  },
};
