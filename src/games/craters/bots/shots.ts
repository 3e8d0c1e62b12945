// Proposes shots from where the active worm stands. A proposal is only estimated, and not played out.

import { damageAt } from "../rules/damage.ts";
import { STEPS_PER_SECOND } from "../rules/figures.ts";
import {
  MATERIALS,
  type Material,
  type Surroundings,
  surroundingsOf,
} from "../rules/physics/bodies.ts";
import {
  angleOf,
  angleTowards,
  bearing,
  chestOf,
  distanceBetween,
  gapTo,
  muzzleOf,
} from "../rules/physics/geometry.ts";
import { weaponRefusal } from "../rules/refusals.ts";
import { groundOf } from "../rules/terrain/ground.ts";
import type { Fire, Level, Point, Weapon, World, Worm } from "../rules/types.ts";
import { advanceShell, obstaclesOf, shellOf } from "../rules/weapons/flight.ts";
import { aimOf, HANDLING } from "../rules/weapons/kinds.ts";
import { activeWorm, areAllied, nearestRivals } from "../rules/world.ts";

/** Arcs are tried that reach the target after these numbers of steps. */
const FLIGHT_STEPS = [22, 36, 52, 72, 98, 130, 170];
/** A shell with a fuse is thrown so that it arrives after these shares of these seconds. */
const LOBS = [
  [1, 1],
  [1, 0.65],
  [2, 1],
  [2, 0.75],
  [3, 0.95],
] as const;
const BAT_ELEVATIONS = [22, 48];
const NEAR = { shotgun: 260, drop: 45 };

interface Situation {
  world: World;
  level: Level;
  me: Worm;
  surroundings: Surroundings;
}

/** Works out the angle and the power that bring a shell to a point after a number of steps. */
function arcTo(
  { level, me, surroundings }: Situation,
  weapon: Weapon,
  target: Point,
  steps: number,
): Fire[] {
  const { drift = 0 }: Material = MATERIALS[HANDLING[weapon].shell ?? "rocket"];
  const from = muzzleOf(me);
  const velocity = {
    x: (target.x - from.x) / steps - (surroundings.wind * drift * (steps + 1)) / 2,
    y: (target.y - from.y) / steps - (surroundings.gravity * (steps + 1)) / 2,
  };
  const power = (100 * distanceBetween(velocity, { x: 0, y: 0 })) / level.figures.fastest;
  if (power < 1 || power > 100) return [];
  return [{ type: "fire", weapon, angle: angleOf(velocity), power }];
}

function arcsTo(situation: Situation, weapon: Weapon, target: Point): Fire[] {
  if (!HANDLING[weapon].hasFuse)
    return FLIGHT_STEPS.flatMap((steps) => arcTo(situation, weapon, target, steps));
  return LOBS.flatMap(([fuse, share]) =>
    arcTo(situation, weapon, target, fuse * share * STEPS_PER_SECOND).map((shot) => ({
      ...shot,
      fuse,
    })),
  );
}

/** Follows the shell alone, and estimates the worth of a bazooka's blast where it goes off. */
function estimate({ world, level, me, surroundings }: Situation, shot: Fire): number {
  const shell = shellOf(level, me, aimOf(me, shot));
  const obstacles = obstaclesOf(world);
  let progress = advanceShell(shell, surroundings, obstacles);
  while (progress === "moving") progress = advanceShell(shell, surroundings, obstacles);
  if (progress === "sunk") return Number.NEGATIVE_INFINITY;
  let [worth, nearest] = [0, Number.POSITIVE_INFINITY];
  for (const worm of Object.values(world.worms)) {
    const gap = gapTo(worm, shell.body);
    const isRival = !areAllied(world, me.seat, worm.seat);
    worth += damageAt(level.figures.weapons.bazooka, gap) * (isRival ? 1 : -1);
    if (isRival) nearest = Math.min(nearest, gap);
  }
  // Among misses the nearest is best, because it digs towards the rival. Among hits the quickest is.
  return worth - nearest / 100 - shell.body.age / 200;
}

function directShots({ me }: Situation, weapon: Weapon, target: Worm): Fire[] {
  const shot: Fire = { type: "fire", weapon };
  const side = target.x < me.x ? -1 : 1;
  const distance = distanceBetween(me, target);
  if (weapon === "airStrike") return target.x < 0 ? [] : [{ ...shot, x: target.x }];
  if (weapon === "bat")
    return BAT_ELEVATIONS.map((elevation) => ({ ...shot, angle: angleTowards(side, elevation) }));
  if (weapon === "shotgun")
    return distance < NEAR.shotgun
      ? [{ ...shot, angle: bearing(muzzleOf(me), chestOf(target)) }]
      : [];
  const canDrop = HANDLING[weapon].aim === "drop" && distance < NEAR.drop;
  return canDrop ? [{ ...shot, angle: angleTowards(side, 0) }] : [];
}

/** Returns the active worm's rivals, with the nearest first. */
export interface Proposal {
  shot: Fire;
  target: Worm;
}

/** Returns, for each weapon and each of the nearest rivals, the most promising shots. */
export function proposeShots(
  world: World,
  level: Level,
  weapons: readonly Weapon[],
  targets: number,
): Proposal[] {
  const surroundings = surroundingsOf(level, world, groundOf(level, world));
  const situation = { world, level, me: activeWorm(world), surroundings };
  const usable = weapons.filter((weapon) => !weaponRefusal(world, level, weapon));
  const bestArc = (weapon: Weapon, target: Worm): Fire[] =>
    arcsTo(situation, weapon, target)
      .map((shot) => ({ shot, worth: estimate(situation, shot) }))
      .filter(({ worth }) => Number.isFinite(worth))
      .sort((a, b) => b.worth - a.worth)
      .slice(0, 1)
      .map(({ shot }) => shot);
  return nearestRivals(world)
    .slice(0, targets)
    .flatMap((target) =>
      usable
        .flatMap((weapon) =>
          HANDLING[weapon].aim === "arc"
            ? bestArc(weapon, target)
            : directShots(situation, weapon, target),
        )
        .map((shot) => ({ shot, target })),
    );
}
