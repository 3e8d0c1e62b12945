// These functions compute where an action would take a worm. They change nothing, so the board and
// the bots use them too.
import { COST, EPSILON, FOOD, MOVE, TAU } from "../figures.ts";
import { dropped, isAdjacent, isInside } from "../terrain/collision.ts";
import { NearbyTerrain } from "../terrain/nearby.ts";
import type { Disc, Level, Worm } from "../types.ts";
import { along, distanceBetween, overlap, rayOf } from "./geometry.ts";

export interface Stride {
  /** The move ends here, before any fall. */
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

/** Returns one move along the worm's heading, or null if it is blocked. */
export function strideOf(level: Level, worm: Disc & { heading: number }): Stride | null {
  const around = new NearbyTerrain(level, worm);
  const towards = (direction: number): Disc => {
    const ray = rayOf(worm, direction);
    const { x, y } = along(ray, around.reach(ray));
    return { x, y, radius: worm.radius };
  };
  let best: Disc | null = null;
  let bestScore = 0;
  // A direction scores its length divided by its deviation, so the search ends once even a full
  // step could not win.
  for (let off = 0; off <= MOVE.fan && worm.radius / off > bestScore; off++) {
    for (const side of off === 0 ? [0] : [-off, off]) {
      const to = towards(worm.heading + side * MOVE.spread);
      const length = distanceBetween(worm, to);
      if (length < MOVE.shortest - EPSILON || length / off <= bestScore) continue;
      if (around.holdAt(to)) [best, bestScore] = [to, length / off];
    }
  }
  const to = best ?? towards(worm.heading);
  if (distanceBetween(worm, to) < MOVE.shortest - EPSILON) return null;
  return { to, cost: roundUp(Math.abs(to.x - worm.x) + COST.climb * Math.abs(to.y - worm.y)) };
}

/**
 * Lists each move of a walk, with the worm as it is afterwards. The walk ends before a move that is
 * blocked, costs too much or leaves the world. It also ends after a fall of a metre, or after
 * meeting another worm.
 */
export function stepsOf(level: Level, start: Worm, worms: Worm[], most: number): Step[] {
  const stops: Step[] = [];
  for (let worm = start; stops.length < most; ) {
    const stride = strideOf(level, worm);
    if (!stride || stride.cost > worm.ap || !isInside(level, stride.to)) break;
    const rest = dropped(level, stride.to);
    if (!isInside(level, rest) || distanceBetween(rest, worm) < MOVE.shortest / 10) break;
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

/** Returns the nearest place where terrain would hold the worm at a new radius, or null. */
export function placeAfterResize(level: Level, worm: Disc, radius: number): Disc | null {
  for (let ring = 0; ring < SHIFT_RINGS; ring++) {
    const shift = (FOOD.shift * worm.radius * ring) / SHIFT_RINGS;
    for (let spoke = 0; spoke < (ring === 0 ? 1 : SHIFT_DIRECTIONS); spoke++) {
      const disc = { ...along(rayOf(worm, (TAU * spoke) / SHIFT_DIRECTIONS), shift), radius };
      if (isAdjacent(level, disc) && isInside(level, disc)) return disc;
    }
  }
  return null;
}
