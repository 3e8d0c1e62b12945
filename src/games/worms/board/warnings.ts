// Says which actions would harm the player's own worm, so that the board can ask for a second press.
import { foodAt } from "../rules/actions/refusals.ts";
import { EPSILON, FOOD, WORM } from "../rules/figures.ts";
import { placeAfterResize } from "../rules/physics/motion.ts";
import type { Level, View, Worm } from "../rules/types.ts";
import type { TextKey } from "./types.ts";

/** A worm eats one of the portions that it touches, at random, so any of them may be the one. */
export function eatingWarning(view: View, level: Level, worm: Worm): TextKey | null {
  const portions = foodAt(view, worm);
  const mayGrow = portions.some(({ poisoned }) => !poisoned);
  if (mayGrow && !placeAfterResize(level, worm, worm.radius * FOOD.healthy)) return "warning.burst";
  return portions.some(({ poisoned }) => poisoned) ? "warning.poison" : null;
}

/** Only a route's first step can be a fall that hurts. The step may climb by a radius before the fall. */
export function walkingWarning([from, to]: Worm[]): TextKey | null {
  const metres = from && to ? Math.floor(from.y - to.y + from.radius + EPSILON) : 0;
  return from && WORM.fallHarm * metres >= from.hp ? "warning.fall" : null;
}
