// Where an action would take a worm. Nothing here changes anything, so boards and bots use it too.
import { COST, EPSILON, FOOD, MOVE, TAU } from "../figures.ts";
import { dropped, isAdjacent, isInside } from "../terrain/collision.ts";
import { Surroundings } from "../terrain/nearby.ts";
import type { Disc, Level, Worm } from "../types.ts";
import { along, between, overlap, rayOf } from "./geometry.ts";

export interface Stride {
  /** Before any fall. */
  to: Disc;
  cost: number;
}

interface Step extends Stride {
  after: Worm;
}

function roundUp(cost: number): number {
  return Math.max(0, Math.ceil(cost - EPSILON));
}

export function turnCost(angle: number): number {
  return roundUp((COST.fullTurn * Math.abs(angle)) / TAU);
}

/** One move, or null if it is blocked. */
export function strideOf(level: Level, worm: Disc & { heading: number }): Stride | null {
  const around = new Surroundings(level, worm);
  const towards = (direction: number): Disc => {
    const ray = rayOf(worm, direction);
    const { x, y } = along(ray, around.reach(ray));
    return { x, y, radius: worm.radius };
  };
  let best: Disc | null = null;
  let bestMerit = 0;
  // Merit is length over deviation, so the search ends once even a full step could not win.
  for (let off = 0; off <= MOVE.fan && worm.radius / off > bestMerit; off++) {
    for (const side of off === 0 ? [0] : [-off, off]) {
      const to = towards(worm.heading + side * MOVE.spread);
      const length = between(worm, to);
      if (length < MOVE.shortest - EPSILON || length / off <= bestMerit) continue;
      if (around.holdAt(to)) [best, bestMerit] = [to, length / off];
    }
  }
  const to = best ?? towards(worm.heading);
  if (between(worm, to) < MOVE.shortest - EPSILON) return null;
  return { to, cost: roundUp(Math.abs(to.x - worm.x) + COST.climb * Math.abs(to.y - worm.y)) };
}

/**
 * Each move of a walk, and the worm after it. The walk ends before a move that is blocked, too dear or
 * out of the world, and after a fall of a metre or a meeting with another worm.
 */
export function stepsOf(level: Level, start: Worm, worms: Worm[], most: number): Step[] {
  const stops: Step[] = [];
  for (let worm = start; stops.length < most; ) {
    const stride = strideOf(level, worm);
    if (!stride || stride.cost > worm.ap || !isInside(level, stride.to)) break;
    const rest = dropped(level, stride.to);
    if (!isInside(level, rest) || between(rest, worm) < MOVE.shortest / 10) break;
    const before = worm;
    const meets = (other: Worm): boolean =>
      other.id !== start.id &&
      !overlap(other, before) &&
      (overlap(other, stride.to) || overlap(other, rest));
    worm = { ...worm, ...rest, ap: worm.ap - stride.cost };
    stops.push({ ...stride, after: worm });
    if (stride.to.y - rest.y >= 1 - EPSILON || worms.some(meets)) break;
  }
  return stops;
}

export function walkOf(level: Level, start: Worm, worms: Worm[], most: number): Worm[] {
  return stepsOf(level, start, worms, most).map(({ after }) => after);
}

const SHIFT_RINGS = 20;
const SHIFT_DIRECTIONS = 32;

/** The nearest place where terrain would hold the worm at a new radius, or null. */
export function refitted(level: Level, worm: Disc, radius: number): Disc | null {
  for (let ring = 0; ring < SHIFT_RINGS; ring++) {
    const shift = (FOOD.shift * worm.radius * ring) / SHIFT_RINGS;
    for (let spoke = 0; spoke < (ring === 0 ? 1 : SHIFT_DIRECTIONS); spoke++) {
      const disc = { ...along(rayOf(worm, (TAU * spoke) / SHIFT_DIRECTIONS), shift), radius };
      if (isAdjacent(level, disc) && isInside(level, disc)) return disc;
    }
  }
  return null;
}
