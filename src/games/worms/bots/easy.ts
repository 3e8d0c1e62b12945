// This bot walks toward the nearest enemy, and fires roughly in its direction without checking what
// lies between.
import type { Bot } from "../../../sdk/game/contract.ts";
import { at } from "../../../sdk/game/json.ts";
import type { Random } from "../../../sdk/game/random.ts";
import { facing, foodAt } from "../rules/actions/refusals.ts";
import { bearing, distanceBetween, wrapped } from "../rules/physics/geometry.ts";
import { walkOf } from "../rules/physics/motion.ts";
import type { Command, WormsTypes } from "../rules/types.ts";
import { type Situation, safeLanding, situationOf, towards } from "./situation.ts";

const CLOSE = 2.5;
const MOST_DECISIONS = 4;
const AIM_ERROR = 0.3;

function choose(
  { view, level, me, worms, enemies, decisions }: Situation,
  random: Random,
): Command {
  const target = at(enemies, 0);
  if (decisions >= MOST_DECISIONS) return { type: "endTurn" };
  if (me.ap >= level.figures.eatCost && foodAt(view, me).length > 0) return { type: "eat" };
  if (decisions === 0 && distanceBetween(me, target) > CLOSE) {
    const heading = towards(me, target);
    const steps = walkOf(level, facing(me, heading), worms, random.int(3, 8)).length;
    if (steps > 0) return { type: "move", heading, steps };
    const leap = heading === 0 ? 1.1 : Math.PI - 1.1;
    if (safeLanding(level, me, leap)) return { type: "jump", heading: leap };
  }
  if (view.turn?.wizard && random.chance(0.08)) return { type: "wizard" };
  const heading = wrapped(bearing(me, target) + (random.float() - 0.5) * AIM_ERROR);
  return facing(me, heading).ap >= level.figures.apToFire
    ? { type: "fire", heading }
    : { type: "endTurn" };
}

export const easy: Bot<WormsTypes> = {
  perSlice: 4,
  decide(input) {
    const situation = situationOf(input);
    return { commands: [choose(situation, input.random)], memory: situation.memory };
  },
};
