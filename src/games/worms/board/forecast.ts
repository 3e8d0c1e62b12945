// What a jump, a shot or a walk would do, worked out with the rules themselves.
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
  /** The worm once it has turned. */
  aimed: Worm;
  turnCost: number;
  /** Empty if it cannot fire. */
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

/** Whether a shot would hit an enemy, and none its own team. */
export function isOnTarget({ aimed, shots }: Forecast): boolean {
  const hit = shots.flatMap((shot) => shot.hit);
  return hit.length > 0 && hit.every(({ seat }) => seat !== aimed.seat);
}

/** Left or right. */
export type Side = -1 | 1;

/** To the right: level, up a slope, up a wall and down a slope. */
const SLOPES = [0, 0.75, 1.4, -0.75];
const TRIAL_STEPS = 6;

/** The heading that gets furthest to that side for its AP, the turn included; null if none moves. */
export function wayOf(view: View, level: Level, worm: Worm, side: Side): number | null {
  const headings = SLOPES.map((slope) => wrapped(side > 0 ? slope : Math.PI - slope));
  if (Math.cos(worm.heading) * side > 0) headings.unshift(worm.heading);
  const ways = headings.flatMap((heading) => {
    const end = walkOf(level, facing(worm, heading), all(view, "worm"), TRIAL_STEPS).at(-1);
    const gain = end ? (end.x - worm.x) * side + 0.3 * Math.max(0, end.y - worm.y) : 0;
    return end && gain > 0 ? [{ heading, price: (worm.ap - end.ap + TRIAL_STEPS) / gain }] : [];
  });
  return leastBy(ways, ({ price }) => price)?.heading ?? null;
}

/**
 * The worm before a walk and after each step, for as long as an arrow is held. It halts on
 * reaching food, and above a fall that would hurt: going on from there takes a new press.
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
