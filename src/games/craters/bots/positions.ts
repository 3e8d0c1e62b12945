// Proposes places to shoot from, and says how safe a place is.
import { clamp } from "../../../sdk/game/math.ts";
import { leastBy } from "../../../sdk/game/order.ts";
import { MOST, WORM_RADIUS } from "../rules/figures.ts";
import { distanceBetween } from "../rules/physics/geometry.ts";
import { groundOf } from "../rules/terrain/ground.ts";
import { safePlaces } from "../rules/terrain/places.ts";
import type { Command, Level, Point, View, World } from "../rules/types.ts";
import { activeWorm, nearestRivals, turnOf } from "../rules/world.ts";
import { extended, type Trial } from "./trial.ts";

/** A worm that walks up to a rival stops this far away. */
const ARMS_LENGTH = 20;
const STROLL = 70;
/** A route has at most this many walks and jumps. */
const LONGEST_ROUTE = 4;
/** These are the penalties, in HP, for standing where the water soon comes, and beside an explosive. */
const RISK = { drowning: 60, explosive: 10, explosiveReach: 50 };
const TELEPORT_COLUMNS = 12;

/** Walks towards x, and jumps where the way is barred. The route ends before anything that would hurt. */
export function routeTo(start: Trial, level: Level, x: number): Trial {
  let trial = start;
  for (let moves = 0; moves < LONGEST_ROUTE; moves++) {
    const from = activeWorm(trial.world).x;
    const direction = x < from ? "left" : "right";
    const steps = Math.min(MOST.walkSteps, Math.abs(x - from));
    if (steps < 4) break;
    const isProgress = (next: Trial | null): next is Trial =>
      next !== null && !next.isOver && Math.abs(x - activeWorm(next.world).x) < steps;
    const walked = extended(trial, level, { type: "walk", direction, steps });
    const next = isProgress(walked) ? walked : extended(trial, level, { type: "jump", direction });
    if (!isProgress(next)) break;
    trial = next;
  }
  return trial;
}

/** Returns a route up to the nearest rival. */
export function approach(start: Trial, level: Level): Trial {
  const [rival] = nearestRivals(start.world);
  const { x } = activeWorm(start.world);
  return rival ? routeTo(start, level, rival.x + (rival.x < x ? 1 : -1) * ARMS_LENGTH) : start;
}

/** Returns routes up to the nearest rival, to the nearest crate, and some way to each side. */
export function routesFrom(start: Trial, level: Level): Trial[] {
  const me = activeWorm(start.world);
  const crates = Object.values(start.world.items).filter(
    (item) => item.kind === "crate" && distanceBetween(me, item) < turnOf(start.world).walk,
  );
  const crate = leastBy(crates, (one) => distanceBetween(me, one));
  const goals = [me.x - STROLL, me.x + STROLL, ...(crate ? [crate.x] : [])];
  return [approach(start, level), ...goals.map((x) => routeTo(start, level, x))].filter(
    (route) => route !== start,
  );
}

/** Returns the ways to finish a turn after placing an explosive. */
export function retreatsFrom(start: Trial, level: Level): Trial[] {
  const { x } = activeWorm(start.world);
  const { walk } = turnOf(start.world);
  return [x - walk, x + walk].flatMap(
    (goal) => extended(routeTo(start, level, goal), level, { type: "endTurn" }) ?? [],
  );
}

/** Says how dangerous it is to stand at a place until the worm's next turn, in HP. */
export function riskAt(view: View, level: Level, world: World, place: Point): number {
  // A worm waits for its team-mates' turns, so it must outlast several rises of the water.
  const rises = clamp(world.round + 4 - view.floodRound, 0, 3);
  const isLow = place.y > world.water - rises * level.figures.flood - WORM_RADIUS;
  const explosives = Object.values(world.items).filter(
    (item) => item.kind !== "crate" && distanceBetween(item, place) < RISK.explosiveReach,
  );
  return (isLow ? RISK.drowning : 0) + RISK.explosive * explosives.length;
}

/** Returns a teleport to the highest of a few safe places. */
export function escapeFrom(world: World, level: Level): Command[] {
  const ground = groundOf(level, world);
  const places = Array.from({ length: TELEPORT_COLUMNS }, (_, index) =>
    Math.round(((index + 0.5) * level.width) / TELEPORT_COLUMNS),
  ).flatMap((x) => safePlaces(ground, x, WORM_RADIUS, world.water));
  const highest = leastBy(places, ({ y }) => y);
  return highest ? [{ type: "fire", weapon: "teleport", ...highest }] : [];
}
