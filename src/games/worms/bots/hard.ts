// This bot walks to where its shots do most damage, and aims each one. Without a shot, it moves
// toward the enemy.
import type { Bot } from "../../../sdk/game/contract.ts";
import { at } from "../../../sdk/game/json.ts";
import { leastBy } from "../../../sdk/game/order.ts";
import type { Random } from "../../../sdk/game/random.ts";
import { facing, foodAt } from "../rules/actions/refusals.ts";
import { FOOD } from "../rules/figures.ts";
import { distanceBetween } from "../rules/physics/geometry.ts";
import { placeAfterResize, walkOf } from "../rules/physics/motion.ts";
import type { Command, Point, Worm, WormsTypes } from "../rules/types.ts";
import { bestAim, damagePerTurn } from "./aim.ts";
import { type Situation, safeLanding, situationOf, towards } from "./situation.ts";

const LONGEST_WALK = 40;
/** The bot evaluates a firing position once in this many steps. */
const STOP_EVERY = 3;
const MOST_DECISIONS = 16;
/** A turn that deals less damage than this barely exceeds the enemy's healing. */
const WORTHWHILE = 14;
const JUMP_HEADINGS = [0.5, 0.8, 1.05, 1.25, 1.42].flatMap((angle) => [angle, Math.PI - angle]);
const CLIMB = 0.75;

interface Stop {
  worm: Worm;
  commands: Command[];
}

/**
 * Lists the current position, and positions along the walks in both directions and up the slope
 * ahead.
 */
function stopsOf({ level, me, worms, enemies }: Situation): Stop[] {
  const ahead = towards(me, at(enemies, 0));
  const walks = [ahead, Math.abs(ahead - CLIMB), Math.PI - ahead].flatMap((heading, index) =>
    walkOf(level, facing(me, heading), worms, LONGEST_WALK / (index === 0 ? 1 : 2)).flatMap(
      (worm, step, { length }): Stop[] =>
        step % STOP_EVERY === STOP_EVERY - 1 || step === length - 1
          ? [{ worm, commands: [{ type: "move", heading, steps: step + 1 }] }]
          : [],
    ),
  );
  return [{ worm: me, commands: [] }, ...walks];
}

function distanceToEnemy({ enemies }: Situation, place: Point): number {
  return Math.min(...enemies.map((enemy) => distanceBetween(enemy, place)));
}

/** Returns the walk, with or without a jump after it, that ends nearest to an enemy. */
function closeIn(situation: Situation, stops: Stop[], random: Random): Command[] {
  const byDistance = [...stops].sort(
    (a, b) => distanceToEnemy(situation, a.worm) - distanceToEnemy(situation, b.worm),
  );
  const plans: { end: Point; commands: Command[] }[] = [];
  for (const { worm, commands } of new Set([...stops.slice(0, 1), ...byDistance.slice(0, 3)])) {
    plans.push({ end: worm, commands: [...commands, { type: "endTurn" }] });
    for (const heading of JUMP_HEADINGS) {
      const end = safeLanding(situation.level, worm, heading);
      if (end) plans.push({ end, commands: [...commands, { type: "jump", heading }] });
    }
  }
  const best = leastBy(plans, ({ end }) => distanceToEnemy(situation, end));
  // If nothing leads nearer, a rock is in the way, and any other place is better than this one.
  if (best && distanceToEnemy(situation, best.end) < distanceToEnemy(situation, situation.me) - 0.3)
    return best.commands;
  return random.pick(plans).commands;
}

function wantsFood({ view, level, me }: Situation): boolean {
  const portions = foodAt(view, me);
  if (
    me.ap < level.figures.eatCost ||
    portions.length === 0 ||
    portions.some(({ poisoned }) => poisoned)
  )
    return false;
  return placeAfterResize(level, me, me.radius * FOOD.healthy) !== null;
}

function choose(situation: Situation, random: Random): Command[] {
  const { level, me, decisions } = situation;
  if (decisions >= MOST_DECISIONS) return [{ type: "endTurn" }];
  if (decisions === 0) {
    const stops = stopsOf(situation);
    const weighed = stops.map((stop) => ({
      stop,
      damage: damagePerTurn(level.figures, bestAim(situation, stop.worm)),
    }));
    const best = leastBy(weighed, ({ damage }) => -damage);
    if (!best || best.damage < WORTHWHILE) return closeIn(situation, stops, random);
    if (best.stop.commands.length > 0) return best.stop.commands;
  }
  if (wantsFood(situation)) return [{ type: "eat" }];
  const aim = bestAim(situation, me);
  return [aim ? { type: "fire", heading: aim.heading } : { type: "endTurn" }];
}

export const hard: Bot<WormsTypes> = {
  decide(input) {
    const situation = situationOf(input);
    return { commands: choose(situation, input.random), memory: situation.memory };
  },
};
