// Walking and jumping.
import { activeRecord } from "./casualties.ts";
import { fallDamage } from "./damage.ts";
import { WORM_RADIUS } from "./figures.ts";
import { advance, bodyAt, MATERIALS } from "./physics/bodies.ts";
import type { Simulation } from "./physics/simulation.ts";
import { launch, STILL, touchItems } from "./reactions.ts";
import type { Ground } from "./terrain/ground.ts";
import type { Point, Side } from "./types.ts";
import { activeWorm, turnOf } from "./world.ts";

export const SIDES: Record<"left" | "right", Side> = { left: -1, right: 1 };

/** In one step a worm follows the ground this many cells up, or down. */
const SLOPE = { up: 2, down: 3 };

/** Returns where one step leads, or null if the ground is too steep. That place may be in the air. */
export function stepFrom(ground: Ground, from: Point, side: Side): Point | null {
  const x = from.x + side;
  let { y } = from;
  while (ground.blocks(x, y, WORM_RADIUS)) if (from.y - --y > SLOPE.up) return null;
  while (y - from.y < SLOPE.down && !ground.supports({ x, y }, WORM_RADIUS)) y++;
  return { x, y };
}

function isFooting({ ground, world }: Simulation, place: Point): boolean {
  return place.y <= world.water && ground.supports(place, WORM_RADIUS);
}

/** Says whether a worm that is let go at a place would be hurt or drown. */
function isHarmfulDrop(sim: Simulation, from: Point): boolean {
  const body = bodyAt(from, STILL, MATERIALS.worm);
  const { surroundings } = sim;
  let progress = advance(body, surroundings);
  while (progress === "moving") progress = advance(body, surroundings);
  return progress === "sunk" || fallDamage(sim.level.figures, body.impact) > 0;
}

/**
 * Walks for a number of steps, which include those spent dropping off low ledges. The walk stops at
 * a wall, by a mine, and before a drop that would hurt. Only a walk's first step goes over such a drop.
 */
export function walk(sim: Simulation, side: Side, steps: number): void {
  const { world } = sim;
  const [turn, worm] = [turnOf(world), activeWorm(world)];
  const start = world.clock;
  const mayGoOn = (): boolean =>
    world.clock < start + steps && turn.walk > 0 && sim.triggered.size + sim.damage.size === 0;
  const nextPlace = (): Point | null => {
    const next = mayGoOn() && worm.id in world.worms ? stepFrom(sim.ground, worm, side) : null;
    const isBrink =
      next && world.clock > start && !isFooting(sim, next) && isHarmfulDrop(sim, next);
    return isBrink ? null : next;
  };

  worm.facing = side;
  let next = nextPlace();
  const step = (): (() => void) | null => {
    Object.assign(worm, next);
    turn.walk--;
    activeRecord(sim).walked++;
    touchItems(sim, worm);
    if (!isFooting(sim, worm)) return () => launch(sim, worm, "fall");
    next = nextPlace();
    return next ? null : () => {};
  };
  for (; next; next = nextPlace()) {
    sim.start({ id: worm.id, how: "walk", place: worm, step });
    sim.run();
  }
}

export function jump(sim: Simulation, side: Side): void {
  const { cost, forward, upward } = sim.level.figures.jump;
  const worm = activeWorm(sim.world);
  worm.facing = side;
  turnOf(sim.world).walk -= cost;
  launch(sim, worm, "jump", { x: side * forward, y: -upward });
}
