// Walks to where its shots are worth most and aims each one. With no shot, it closes in.
import type { Bot } from "../../../sdk/game/contract.ts";
import { at } from "../../../sdk/game/json.ts";
import { leastBy } from "../../../sdk/game/order.ts";
import type { Random } from "../../../sdk/game/random.ts";
import { facing, foodAt } from "../rules/actions/refusals.ts";
import { COST, FOOD } from "../rules/figures.ts";
import { between } from "../rules/physics/geometry.ts";
import { refitted, walkOf } from "../rules/physics/motion.ts";
import type { Command, Point, Worm, WormsTypes } from "../rules/types.ts";
import { bestAim, turnWorth } from "./aim.ts";
import { type Field, fieldOf, safeLanding, towards } from "./situation.ts";

const LONGEST_WALK = 40;
/** A firing place is weighed every so many steps. */
const STRIDE = 3;
const MOST_DECISIONS = 16;
/** Below this, a turn of shooting barely outdoes the enemy's healing. */
const WORTHWHILE = 14;
const LEAPS = [0.5, 0.8, 1.05, 1.25, 1.42].flatMap((angle) => [angle, Math.PI - angle]);
const CLIMB = 0.75;

interface Stop {
  worm: Worm;
  commands: Command[];
}

/** Staying put, and places along the walks either way and up the slope ahead. */
function stopsOf({ level, me, worms, enemies }: Field): Stop[] {
  const ahead = towards(me, at(enemies, 0));
  const walks = [ahead, Math.abs(ahead - CLIMB), Math.PI - ahead].flatMap((heading, index) =>
    walkOf(level, facing(me, heading), worms, LONGEST_WALK / (index === 0 ? 1 : 2)).flatMap(
      (worm, step, { length }): Stop[] =>
        step % STRIDE === STRIDE - 1 || step === length - 1
          ? [{ worm, commands: [{ type: "move", heading, steps: step + 1 }] }]
          : [],
    ),
  );
  return [{ worm: me, commands: [] }, ...walks];
}

function remoteness({ enemies }: Field, place: Point): number {
  return Math.min(...enemies.map((enemy) => between(enemy, place)));
}

/** The walk, with or without a jump after it, that ends nearest to an enemy. */
function closeIn(field: Field, stops: Stop[], random: Random): Command[] {
  const byDistance = [...stops].sort(
    (a, b) => remoteness(field, a.worm) - remoteness(field, b.worm),
  );
  const plans: { end: Point; commands: Command[] }[] = [];
  for (const { worm, commands } of new Set([...stops.slice(0, 1), ...byDistance.slice(0, 3)])) {
    plans.push({ end: worm, commands: [...commands, { type: "endTurn" }] });
    for (const heading of LEAPS) {
      const end = safeLanding(field.level, worm, heading);
      if (end) plans.push({ end, commands: [...commands, { type: "jump", heading }] });
    }
  }
  const best = leastBy(plans, ({ end }) => remoteness(field, end));
  // Where nothing leads nearer, a rock is in the way: any other place is better than this one.
  if (best && remoteness(field, best.end) < remoteness(field, field.me) - 0.3) return best.commands;
  return random.pick(plans).commands;
}

function wantsFood({ view, level, me }: Field): boolean {
  const portions = foodAt(view, me);
  if (me.ap < COST.eat || portions.length === 0 || portions.some(({ poisoned }) => poisoned))
    return false;
  return refitted(level, me, me.radius * FOOD.healthy) !== null;
}

function choose(field: Field, random: Random): Command[] {
  const { me, decisions } = field;
  if (decisions >= MOST_DECISIONS) return [{ type: "endTurn" }];
  if (decisions === 0) {
    const stops = stopsOf(field);
    const weighed = stops.map((stop) => ({ stop, worth: turnWorth(bestAim(field, stop.worm)) }));
    const best = leastBy(weighed, ({ worth }) => -worth);
    if (!best || best.worth < WORTHWHILE) return closeIn(field, stops, random);
    if (best.stop.commands.length > 0) return best.stop.commands;
  }
  if (wantsFood(field)) return [{ type: "eat" }];
  const aim = bestAim(field, me);
  return [aim ? { type: "fire", heading: aim.heading } : { type: "endTurn" }];
}

export const hard: Bot<WormsTypes> = {
  decide(input) {
    const field = fieldOf(input);
    return { commands: choose(field, input.random), memory: field.memory };
  },
};
