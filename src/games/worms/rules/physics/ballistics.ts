// This module follows jumps and shots as a chain of short, straight sweeps.

import { hypot } from "../../../../sdk/game/math.ts";
import {
  EPSILON,
  type Figures,
  GRIP,
  JUMP_FORCE_PER_AP,
  massOf,
  PUSH_SECONDS,
  radiusOf,
  WEAPONS,
  type WeaponFigures,
} from "../figures.ts";
import { isAdjacent, isPassable, reach } from "../terrain/collision.ts";
import type { Disc, Flight, Level, Point, Projectile, Weapon, Worm } from "../types.ts";
import { along, distanceBetween, overlap, type Ray, rayOf, untilCircle } from "./geometry.ts";

/**
 * Each sweep covers this many seconds. A chord this short strays only a millimetre from its arc.
 */
const CHORD = 0.04;

export interface Landing {
  flight: Flight;
  end: Disc;
}

export function pointAt(figures: Figures, { x, y, vx, vy }: Flight, time: number): Point {
  return { x: x + vx * time, y: y + vy * time - (figures.gravity * time * time) / 2 };
}

export function speedOf(force: number, mass: number): number {
  return (force / mass) * PUSH_SECONDS;
}

function thrown(from: Point & { heading: number }, speed: number): Flight {
  const { x, y, dx, dy } = rayOf(from, from.heading);
  return { x, y, vx: speed * dx + 0, vy: speed * dy + 0, seconds: 0 };
}

export function jumpFlightOf(figures: Figures, worm: Worm): Flight {
  const mass = massOf(worm.radius, figures.wormDensity);
  return thrown(worm, speedOf(JUMP_FORCE_PER_AP * worm.ap + mass * figures.gravity, mass));
}

export function shotFlightOf(projectile: Projectile): Flight {
  return thrown(projectile, speedOf(projectile.force, WEAPONS[projectile.weapon].mass));
}

function chordOf(figures: Figures, flight: Flight, start: number, end: number): [Ray, number] {
  const from = pointAt(figures, flight, start);
  const to = pointAt(figures, flight, end);
  const length = distanceBetween(from, to) || EPSILON;
  const { x, y } = from;
  return [{ x, y, dx: (to.x - x) / length, dy: (to.y - y) / length }, length];
}

/**
 * Follows a flight from the time `start` until `free` cuts a chord short, or until it has left the
 * world for good.
 */
function follow(
  level: Level,
  flight: Flight,
  start: number,
  radius: number,
  free: (ray: Ray, length: number) => number,
): Landing {
  for (let time = start; ; time += CHORD) {
    const [ray, length] = chordOf(level.figures, flight, time, time + CHORD);
    const gone = Math.min(ray.x, ray.y, level.width - ray.x) < -2 * radius;
    const run = gone ? 0 : free(ray, length);
    if (run >= length) continue;
    const seconds = time + (CHORD * run) / length;
    return { flight: { ...flight, seconds }, end: { ...along(ray, run), radius } };
  }
}

/**
 * Returns where a jump ends, or null if the worm meets terrain before it has moved by its own
 * radius.
 */
export function jumpOf(level: Level, worm: Worm): Landing | null {
  const { radius } = worm;
  const flight = jumpFlightOf(level.figures, worm);
  const instant = radius / hypot(flight.vx, flight.vy) / 16;
  let time = 0;
  for (; distanceBetween(worm, pointAt(level.figures, flight, time)) < radius; time += instant) {
    const [ray, length] = chordOf(level.figures, flight, time, time + instant);
    if (reach(level, ray, radius, length) < length) return null;
  }
  const end = { ...pointAt(level.figures, flight, time), radius };
  if (isAdjacent(level, end)) return { flight: { ...flight, seconds: time }, end };
  return follow(level, flight, time, radius, (ray, most) => reach(level, ray, GRIP * radius, most));
}

/**
 * Returns the projectile that the worm would fire, which touches it along its heading. The caller
 * sets its id and HP.
 */
export function projectileOf(worm: Worm, weapon: Weapon): Projectile {
  const figures: WeaponFigures = WEAPONS[weapon];
  const radius = radiusOf(figures);
  const { heading } = worm;
  const place = along(rayOf(worm, heading), worm.radius + radius);
  const force = figures.force(worm.ap - figures.cost);
  return { kind: "projectile", id: 0, hp: 0, weapon, heading, radius, force, ...place };
}

/** Returns where a projectile stops, and the worms that it hits there. */
export function shotOf(level: Level, shell: Projectile, worms: Worm[]): Landing & { hit: Worm[] } {
  const { x, y, radius } = shell;
  const flight = shotFlightOf(shell);
  const touched = worms.filter((worm) => overlap(worm, shell));
  if (touched.length > 0 || !isPassable(level, shell))
    return { flight, end: { x, y, radius }, hit: touched };
  // Worms are objects of several shapes, which makes reading them slow in the loop over every chord.
  const targets = worms.map((worm) => ({ x: worm.x, y: worm.y, radius: worm.radius + radius }));
  let struck = false;
  const landing = follow(level, flight, 0, radius, (ray, length) => {
    let nearest = length;
    for (const target of targets)
      nearest = Math.min(nearest, untilCircle(ray, target.x, target.y, target.radius));
    const free = reach(level, ray, radius, nearest);
    struck = nearest < length && free >= nearest;
    return free;
  });
  const blast = { ...landing.end, radius: 2 * radius };
  return { ...landing, hit: struck ? worms.filter((worm) => overlap(worm, blast)) : [] };
}
