// Finds the heading at which a shot is worth most. The weapon is drawn later, so both count.

import { atan2, power, square } from "../../../sdk/game/math.ts";
import { facing } from "../rules/actions/refusals.ts";
import { COST, GRAVITY, WEAPON_NAMES, WEAPONS, type WeaponFigures } from "../rules/figures.ts";
import { projectileOf, shotOf, speedOf } from "../rules/physics/ballistics.ts";
import { along, between, rayOf, wrapped } from "../rules/physics/geometry.ts";
import type { Point, Worm } from "../rules/types.ts";
import type { Field } from "./situation.ts";

const TARGETS = 2;
/** A weapon's force repeats within this many AP. */
const FORCES = 8;
const OWN_HARM = 1.5;

export interface Aim {
  heading: number;
  /** The mean damage of one shot, less what it does to the own team. */
  worth: number;
  /** After turning. */
  ap: number;
}

/** The flat (-1) or lobbed (1) heading that carries a projectile to the target, if any does. */
function solve(me: Worm, target: Point, speed: number, arc: number): number | null {
  let muzzle: Point = me;
  let heading = 0;
  // The muzzle moves with the heading, so the first answer is refined once.
  for (let pass = 0; pass < 2; pass++) {
    const [dx, dy] = [target.x - muzzle.x, target.y - muzzle.y];
    const slack = power(speed, 4) - GRAVITY * (GRAVITY * dx * dx + 2 * dy * square(speed));
    if (slack < 0) return null;
    heading = wrapped(atan2(square(speed) + arc * Math.sqrt(slack), GRAVITY * dx));
    muzzle = along(rayOf(me, heading), me.radius);
  }
  return heading;
}

/** Turning costs AP and AP set the force, so a heading counts only if it leaves the force it needs. */
function headingsAt(me: Worm, target: Worm): number[] {
  return WEAPON_NAMES.flatMap((weapon) => {
    const { force, mass, cost }: WeaponFigures = WEAPONS[weapon];
    const forces = new Set(Array.from({ length: FORCES }, (_, ap) => force(ap)));
    return [...forces].flatMap((needed) =>
      (forces.size > 1 ? [-1, 1] : [-1]).flatMap((arc) => {
        const heading = solve(me, target, speedOf(needed, mass), arc);
        return heading !== null && force(facing(me, heading).ap - cost) === needed ? [heading] : [];
      }),
    );
  });
}

function worthOf(field: Field, shooter: Worm): number {
  const worms = field.worms.map((worm) => (worm.id === shooter.id ? shooter : worm));
  let worth = 0;
  for (const weapon of WEAPON_NAMES) {
    const { hp, damage }: WeaponFigures = WEAPONS[weapon];
    const shell = projectileOf(shooter, weapon);
    const mean = hp.reduce((sum, roll) => sum + damage(roll, shell.force), 0) / hp.length;
    for (const { seat } of shotOf(field.level, shell, worms).hit)
      worth += mean * (seat === shooter.seat ? -OWN_HARM : 1);
  }
  return worth / WEAPON_NAMES.length;
}

/** The best shot for the bot's worm if it stood as `me` does; null if none does any good. */
export function bestAim(field: Field, me: Worm): Aim | null {
  const targets = [...field.enemies]
    .sort((a, b) => between(a, me) - between(b, me))
    .slice(0, TARGETS);
  let best: Aim | null = null;
  for (const heading of [me.heading, ...targets.flatMap((target) => headingsAt(me, target))]) {
    const shooter = facing(me, heading);
    if (shooter.ap < COST.toFire) continue;
    const aim = { heading, worth: worthOf(field, shooter), ap: shooter.ap };
    if (turnWorth(aim) > turnWorth(best)) best = aim;
  }
  return best;
}

const MEAN_COST =
  WEAPON_NAMES.reduce((sum, name) => sum + WEAPONS[name].cost, 0) / WEAPON_NAMES.length;

/** What all the shots that the AP pay for would do. */
export function turnWorth(aim: Aim | null): number {
  return aim ? aim.worth * (1 + (aim.ap - COST.toFire) / MEAN_COST) : 0;
}
