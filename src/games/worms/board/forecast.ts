// Uses the rules to predict what a jump, a shot or a walk would do.
import { leastBy } from "../../../sdk/game/order.ts";
import { actionRefusal, facing, foodAt } from "../rules/actions/refusals.ts";
import { MOVE, WEAPON_NAMES } from "../rules/figures.ts";
import { jumpOf, type Landing, projectileOf, shotOf } from "../rules/physics/ballistics.ts";
import { wrapped } from "../rules/physics/geometry.ts";
import { walkOf } from "../rules/physics/motion.ts";
import { isInside } from "../rules/terrain/collision.ts";
import type { Level, View, Weapon, Worm } from "../rules/types.ts";
import { all } from "../rules/world.ts";

export interface Forecast {
  /** This is the worm after it has turned to the aimed heading. */
  aimed: Worm;
  turnCost: number;
  /** The list is empty if the worm cannot fire. */
  shots: (Landing & { weapon: Weapon; hit: Worm[] })[];
  jump: (Landing & { fatal: boolean }) | null;
}

export function forecastOf(view: View, level: Level, worm: Worm, heading: number): Forecast {
  const aimed = facing(worm, heading);
  const can = (type: "fire" | "jump"): boolean =>
    !actionRefusal(view, level, worm, { type, heading });
  const shots = (can("fire") ? WEAPON_NAMES : []).map((weapon) => ({
    weapon,
    ...shotOf(level, projectileOf(aimed, weapon), all(view, "worm")),
  }));
  const landing = can("jump") ? jumpOf(level, aimed) : null;
  const jump = landing && { ...landing, fatal: !isInside(level, landing.end) };
  return { aimed, turnCost: worm.ap - aimed.ap, shots, jump };
}

/** Returns whether a shot would hit an enemy while no shot would hit the worm's own team. */
export function isOnTarget({ aimed, shots }: Forecast): boolean {
  const hit = shots.flatMap((shot) => shot.hit);
  return hit.length > 0 && hit.every(({ seat }) => seat !== aimed.seat);
}

/** Left is -1, and right is 1. */
export type Side = -1 | 1;

/** These headings lead to the right on flat ground, up a slope, up a wall and down a slope. */
const SLOPES = [0, 0.75, 1.4, -0.75];
const LOOKAHEAD_STEPS = 6;

/**
 * Returns the heading that gets furthest to one side per AP, counting the cost of turning. It
 * returns null if the worm cannot move that way.
 */
export function walkHeadingOf(view: View, level: Level, worm: Worm, side: Side): number | null {
  const headings = SLOPES.map((slope) => wrapped(side > 0 ? slope : Math.PI - slope));
  if (Math.cos(worm.heading) * side > 0) headings.unshift(worm.heading);
  const walkHeadings = headings.flatMap((heading) => {
    const end = walkOf(level, facing(worm, heading), all(view, "worm"), LOOKAHEAD_STEPS).at(-1);
    const gain = end ? (end.x - worm.x) * side + 0.3 * Math.max(0, end.y - worm.y) : 0;
    return end && gain > 0 ? [{ heading, price: (worm.ap - end.ap + LOOKAHEAD_STEPS) / gain }] : [];
  });
  return leastBy(walkHeadings, ({ price }) => price)?.heading ?? null;
}

/**
 * Returns the worm before a walk and after each step that a held arrow would take. The route ends
 * on reaching food and above a fall that would hurt, so that going on from there takes a new press.
 */
export function routeOf(view: View, level: Level, worm: Worm, heading: number): Worm[] {
  const route = [facing(worm, heading)];
  let last = facing(worm, heading);
  for (const stop of walkOf(level, last, all(view, "worm"), MOVE.mostSteps)) {
    if (last.y - stop.y >= 1 && route.length > 1) break;
    route.push(stop);
    if (foodAt(view, stop).length > foodAt(view, last).length) break;
    last = stop;
  }
  return route;
}
