// This module carries out a worm's five actions, once refusals.ts has accepted them.

import { PROJECTILE, WEAPON_NAMES, WEAPONS } from "../figures.ts";
import { jumpOf, projectileOf, shotOf } from "../physics/ballistics.ts";
import { wrapped } from "../physics/geometry.ts";
import { type Stride, stepsOf, strideOf, turnCost } from "../physics/motion.ts";
import { isInside } from "../terrain/collision.ts";
import type { Projectile, Worm } from "../types.ts";
import { add, all, has, remove } from "../world.ts";
import {
  type ActionContext,
  applyFood,
  applyHit,
  collide,
  fall,
  landOnWorm,
  moveTo,
} from "./effects.ts";
import { type Action, facing, foodAt, lyingProjectileAt } from "./refusals.ts";

function turnTo(
  { events }: ActionContext,
  worm: Worm,
  { heading, ap }: Pick<Worm, "heading" | "ap">,
): void {
  if (heading !== worm.heading) events.push({ type: "turned", worm: worm.id, heading });
  Object.assign(worm, { heading, ap });
}

function move(context: ActionContext, worm: Worm, stride: Stride | null): void {
  if (!stride) return;
  const point = { x: stride.to.x, y: stride.to.y };
  const last = context.events.at(-1);
  if (last?.type === "walked" && last.worm === worm.id) last.path.push(point);
  else context.events.push({ type: "walked", worm: worm.id, path: [point] });
  worm.ap -= stride.cost;
  for (const other of moveTo(context, worm, stride.to)) collide(context, worm, other);
  fall(context, worm);
}

function walk(context: ActionContext, worm: Worm, steps: number): void {
  const safe = steps > 1 ? stepsOf(context.level, worm, all(context.state, "worm"), steps) : [];
  for (const stride of safe.length > 0 ? safe : [strideOf(context.level, worm)])
    move(context, worm, stride);
}

function jump(context: ActionContext, worm: Worm): void {
  const landing = jumpOf(context.level, worm);
  if (!landing) return;
  worm.ap = 0;
  context.events.push({ type: "jumped", worm: worm.id, flight: landing.flight });
  for (const other of moveTo(context, worm, landing.end)) landOnWorm(context, worm, other);
}

function eat(context: ActionContext, worm: Worm): void {
  const portions = foodAt(context.state, worm);
  if (portions.length === 0) return;
  const portion = context.random.pick(portions);
  worm.ap -= context.level.figures.eatCost;
  remove(context.state, portion);
  applyFood(context, worm, portion);
}

/**
 * Creates a projectile beside the worm. If the worm touches a lying projectile, that one goes off
 * instead, and the result is null.
 */
export function fire(context: ActionContext, worm: Worm): Projectile | null {
  const { state, level, random } = context;
  const lying = lyingProjectileAt(state, worm);
  if (lying) {
    remove(state, lying);
    applyHit(context, worm, lying);
    return null;
  }
  const weapon = random.pick(context.weapons ?? WEAPON_NAMES);
  const made = { ...projectileOf(worm, weapon), hp: random.pick(WEAPONS[weapon].hp) };
  worm.ap -= WEAPONS[weapon].cost;
  return add(state, level, { ...made, id: state.nextId++ });
}

export function launch(context: ActionContext, worm: Worm, shell: Projectile): void {
  const { state, level, events } = context;
  const { flight, end, hit } = shotOf(level, shell, all(state, "worm"));
  Object.assign(shell, end);
  if (hit.length > 0 || !isInside(level, shell)) remove(state, shell);
  const stays = has(state, shell);
  events.push({ type: "fired", worm: worm.id, projectile: { ...shell }, flight, stays });
  for (const victim of hit) applyHit(context, victim, shell);
  for (const old of all(state, "projectile").slice(0, -PROJECTILE.mostLying)) remove(state, old);
}

export function perform(context: ActionContext, worm: Worm, action: Action): void {
  if ("heading" in action) turnTo(context, worm, facing(worm, action.heading));
  if (action.type === "turn") {
    const heading = wrapped(worm.heading + action.angle);
    turnTo(context, worm, { heading, ap: worm.ap - turnCost(action.angle) });
  } else if (action.type === "move") walk(context, worm, action.steps ?? 1);
  else if (action.type === "jump") jump(context, worm);
  else if (action.type === "eat") eat(context, worm);
  else {
    const shell = fire(context, worm);
    if (shell) launch(context, worm, shell);
  }
}
