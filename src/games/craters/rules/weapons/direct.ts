// What the weapons do that act at once, without a shell.
import { harm } from "../casualties.ts";
import { craterRadius } from "../damage.ts";
import type { Figures } from "../figures.ts";
import { cellOf, gapTo, muzzleOf, pointAt, vectorAt } from "../physics/geometry.ts";
import type { Simulation } from "../physics/simulation.ts";
import type { Piece } from "../pieces.ts";
import { add, alter, launch, throwFrom, touchItems, trigger } from "../reactions.ts";
import type { Change, Point, Scene, Worm } from "../types.ts";
import { activeWorm } from "../world.ts";
import { isTouching, obstaclesOf } from "./flight.ts";
import type { Aim } from "./kinds.ts";

/** A pellet stops at the ground, at an obstacle, in the water or at the end of its range. */
function tracePellet(
  sim: Simulation,
  shooter: Worm,
  angle: number,
): { end: Point; hit: Piece | "ground" | null } {
  const obstacles = obstaclesOf(sim.world).filter((piece) => piece !== shooter);
  const direction = vectorAt(angle, 1);
  const place = muzzleOf(shooter);
  for (let left = sim.level.figures.pellets.range; left > 0 && place.y < sim.world.water; left--) {
    place.x += direction.x;
    place.y += direction.y;
    const end = cellOf(place);
    const hit = sim.ground.isSolid(end.x, end.y)
      ? "ground"
      : obstacles.find((piece) => isTouching(piece, place));
    if (hit) return { end, hit };
  }
  return { end: cellOf(place), hit: null };
}

/** Only the middle pellet makes a crater. */
export function fireShotgun(sim: Simulation, aim: Aim): void {
  const { pellets, weapons } = sim.level.figures;
  const shooter = activeWorm(sim.world);
  const middle = Math.floor(pellets.count / 2);
  const traces = Array.from({ length: pellets.count }, (_, index) =>
    tracePellet(sim, shooter, aim.angle + (index - middle) * pellets.spread),
  );
  sim.emit({ type: "pellets", ...muzzleOf(shooter), ends: traces.map(({ end }) => end) });
  for (const piece of obstaclesOf(sim.world)) {
    const hits = traces.filter(({ hit }) => hit === piece).length;
    const damage = Math.round((weapons.shotgun.damage * hits) / pellets.count);
    if (hits === 0) continue;
    if ("hp" in piece) {
      harm(sim, piece, damage);
      throwFrom(sim, piece, muzzleOf(shooter), damage);
    } else trigger(sim, piece);
  }
  const centre = traces[middle];
  if (centre?.hit !== "ground") return;
  const crater = { ...centre.end, radius: craterRadius(weapons.shotgun) };
  sim.emit({ type: "blast", ...crater });
  alter(sim, { kind: "crater", ...crater });
}

/** Returns the worms that a bat would hit. They are near, and not behind the batter. */
export function inReachOfBat({ bat }: Figures, { worms }: Scene, batter: Worm): Worm[] {
  return Object.values(worms).filter(
    (worm) =>
      worm.id !== batter.id &&
      (worm.x - batter.x) * batter.facing >= -4 &&
      gapTo(worm, muzzleOf(batter)) <= bat.reach,
  );
}

export function swingBat(sim: Simulation, { angle }: Aim): void {
  const { figures } = sim.level;
  for (const worm of inReachOfBat(figures, sim.world, activeWorm(sim.world))) {
    harm(sim, worm, figures.weapons.bat.damage);
    launch(sim, worm, "thrown", vectorAt(angle, figures.bat.speed));
  }
}

/** A placed item starts inside the worm's disc, which is always clear of the ground. */
function placeBy({ x, y, facing }: Worm): Point {
  return { x: x + 3 * facing, y };
}

export function placeMine(sim: Simulation): void {
  add(sim, { id: sim.newId(), kind: "mine", armed: false, ...placeBy(activeWorm(sim.world)) });
}

export function placeDynamite(sim: Simulation): void {
  add(sim, { id: sim.newId(), kind: "dynamite", ...placeBy(activeWorm(sim.world)) });
}

/** Returns the girder whose middle is at the aim's point. */
export function girderOf({ girder }: Figures, aim: Aim): Change & { to: Point } {
  const endAt = (side: number): Point =>
    cellOf(pointAt(aim, aim.angle, (side * girder.length) / 2));
  return { kind: "girder", ...endAt(-1), radius: girder.radius, to: endAt(1) };
}

export function buildGirder(sim: Simulation, aim: Aim): void {
  alter(sim, girderOf(sim.level.figures, aim));
}

export function teleport(sim: Simulation, { x, y }: Aim): void {
  const worm = Object.assign(activeWorm(sim.world), { x, y });
  sim.emit({ type: "teleported", worm: worm.id, x, y });
  touchItems(sim, worm);
  launch(sim, worm, "fall");
}
