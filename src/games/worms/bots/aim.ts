// This module finds the heading at which a shot does most damage. The weapon is drawn at random
// afterwards, so all weapons count.

import { atan2, power, square } from "../../../sdk/game/math.ts";
import { facing } from "../rules/actions/refusals.ts";
import { type Figures, WEAPON_NAMES, WEAPONS, type WeaponFigures } from "../rules/figures.ts";
import { projectileOf, shotOf, speedOf } from "../rules/physics/ballistics.ts";
import { along, distanceBetween, rayOf, wrapped } from "../rules/physics/geometry.ts";
import type { Point, Worm } from "../rules/types.ts";
import type { Situation } from "./situation.ts";

const TARGETS = 2;
/** A weapon's force repeats within this many AP. */
const FORCES = 8;
const OWN_HARM = 1.5;

export interface Aim {
  heading: number;
  /** This is the mean damage of one shot, minus a penalty for hitting the bot's own team. */
  damage: number;
  /** The worm has this many AP left after turning. */
  ap: number;
}

/**
 * Returns the flat (-1) or high (1) heading that carries a projectile to the target, or null if
 * there is none.
 */
function solve(
  figures: Figures,
  me: Worm,
  target: Point,
  speed: number,
  arc: number,
): number | null {
  let muzzle: Point = me;
  let heading = 0;
  // The muzzle moves with the heading, so the first answer is refined once.
  for (let pass = 0; pass < 2; pass++) {
    const [dx, dy] = [target.x - muzzle.x, target.y - muzzle.y];
    const slack =
      power(speed, 4) - figures.gravity * (figures.gravity * dx * dx + 2 * dy * square(speed));
    if (slack < 0) return null;
    heading = wrapped(atan2(square(speed) + arc * Math.sqrt(slack), figures.gravity * dx));
    muzzle = along(rayOf(me, heading), me.radius);
  }
  return heading;
}

/** Turning costs AP and AP set the force, so a heading counts only if it leaves the force it needs. */
function headingsAt(figures: Figures, me: Worm, target: Worm): number[] {
  return WEAPON_NAMES.flatMap((weapon) => {
    const { force, mass, cost }: WeaponFigures = WEAPONS[weapon];
    const forces = new Set(Array.from({ length: FORCES }, (_, ap) => force(ap)));
    return [...forces].flatMap((needed) =>
      (forces.size > 1 ? [-1, 1] : [-1]).flatMap((arc) => {
        const heading = solve(figures, me, target, speedOf(needed, mass), arc);
        return heading !== null && force(facing(me, heading).ap - cost) === needed ? [heading] : [];
      }),
    );
  });
}

function expectedDamage(situation: Situation, shooter: Worm): number {
  const worms = situation.worms.map((worm) => (worm.id === shooter.id ? shooter : worm));
  let total = 0;
  for (const weapon of WEAPON_NAMES) {
    const { hp, damage }: WeaponFigures = WEAPONS[weapon];
    const shell = projectileOf(shooter, weapon);
    const mean = hp.reduce((sum, roll) => sum + damage(roll, shell.force), 0) / hp.length;
    for (const { seat } of shotOf(situation.level, shell, worms).hit)
      total += mean * (seat === shooter.seat ? -OWN_HARM : 1);
  }
  return total / WEAPON_NAMES.length;
}

/**
 * Returns the best shot for the bot's worm if it stood where `me` does, or null if no shot does any
 * good.
 */
export function bestAim(situation: Situation, me: Worm): Aim | null {
  const { level } = situation;
  const targets = [...situation.enemies]
    .sort((a, b) => distanceBetween(a, me) - distanceBetween(b, me))
    .slice(0, TARGETS);
  let best: Aim | null = null;
  for (const heading of [
    me.heading,
    ...targets.flatMap((target) => headingsAt(level.figures, me, target)),
  ]) {
    const shooter = facing(me, heading);
    if (shooter.ap < level.figures.apToFire) continue;
    const aim = { heading, damage: expectedDamage(situation, shooter), ap: shooter.ap };
    if (damagePerTurn(level.figures, aim) > damagePerTurn(level.figures, best)) best = aim;
  }
  return best;
}

const MEAN_COST =
  WEAPON_NAMES.reduce((sum, name) => sum + WEAPONS[name].cost, 0) / WEAPON_NAMES.length;

/** Estimates the damage of all the shots that the AP pay for. */
export function damagePerTurn(figures: Figures, aim: Aim | null): number {
  return aim ? aim.damage * (1 + (aim.ap - figures.apToFire) / MEAN_COST) : 0;
}
