// A worm's five actions, once refusals.ts has let them pass.

import { COST, PROJECTILE, WEAPON_NAMES, WEAPONS } from "../figures.ts";
import { jumpOf, projectileOf, shotOf } from "../physics/ballistics.ts";
import { wrapped } from "../physics/geometry.ts";
import { type Stride, stepsOf, strideOf, turnCost } from "../physics/motion.ts";
import { isInside } from "../terrain/collision.ts";
import type { Projectile, Worm } from "../types.ts";
import { add, all, has, remove } from "../world.ts";
import { arrive, collide, digest, fall, type Play, pounce, strike } from "./effects.ts";
import { type Action, dudAt, facing, foodAt } from "./refusals.ts";

function turnTo({ events }: Play, worm: Worm, { heading, ap }: Pick<Worm, "heading" | "ap">): void {
  if (heading !== worm.heading) events.push({ type: "turned", worm: worm.id, heading });
  Object.assign(worm, { heading, ap });
}

function move(play: Play, worm: Worm, stride: Stride | null): void {
  if (!stride) return;
  const point = { x: stride.to.x, y: stride.to.y };
  const last = play.events.at(-1);
  if (last?.type === "walked" && last.worm === worm.id) last.path.push(point);
  else play.events.push({ type: "walked", worm: worm.id, path: [point] });
  worm.ap -= stride.cost;
  for (const other of arrive(play, worm, stride.to)) collide(play, worm, other);
  fall(play, worm);
}

function walk(play: Play, worm: Worm, steps: number): void {
  const safe = steps > 1 ? stepsOf(play.level, worm, all(play.state, "worm"), steps) : [];
  for (const stride of safe.length > 0 ? safe : [strideOf(play.level, worm)])
    move(play, worm, stride);
}

function jump(play: Play, worm: Worm): void {
  const landing = jumpOf(play.level, worm);
  if (!landing) return;
  worm.ap = 0;
  play.events.push({ type: "jumped", worm: worm.id, flight: landing.flight });
  for (const other of arrive(play, worm, landing.end)) pounce(play, worm, other);
}

function eat(play: Play, worm: Worm): void {
  const portions = foodAt(play.state, worm);
  if (portions.length === 0) return;
  const portion = play.random.pick(portions);
  worm.ap -= COST.eat;
  remove(play.state, portion);
  digest(play, worm, portion);
}

/** Creates a projectile beside the worm, or null if a lying one went off instead. */
export function fire(play: Play, worm: Worm): Projectile | null {
  const { state, level, random } = play;
  const dud = dudAt(state, worm);
  if (dud) {
    remove(state, dud);
    strike(play, worm, dud);
    return null;
  }
  const weapon = random.pick(WEAPON_NAMES);
  const made = { ...projectileOf(worm, weapon), hp: random.pick(WEAPONS[weapon].hp) };
  worm.ap -= WEAPONS[weapon].cost;
  return add(state, level, { ...made, id: state.nextId++ });
}

export function launch(play: Play, worm: Worm, shell: Projectile): void {
  const { state, level, events } = play;
  const { flight, end, hit } = shotOf(level, shell, all(state, "worm"));
  Object.assign(shell, end);
  if (hit.length > 0 || !isInside(level, shell)) remove(state, shell);
  const stays = has(state, shell);
  events.push({ type: "fired", worm: worm.id, projectile: { ...shell }, flight, stays });
  for (const victim of hit) strike(play, victim, shell);
  for (const old of all(state, "projectile").slice(0, -PROJECTILE.mostLying)) remove(state, old);
}

export function perform(play: Play, worm: Worm, action: Action): void {
  if ("heading" in action) turnTo(play, worm, facing(worm, action.heading));
  if (action.type === "turn") {
    const heading = wrapped(worm.heading + action.angle);
    turnTo(play, worm, { heading, ap: worm.ap - turnCost(action.angle) });
  } else if (action.type === "move") walk(play, worm, action.steps ?? 1);
  else if (action.type === "jump") jump(play, worm);
  else if (action.type === "eat") eat(play, worm);
  else {
    const shell = fire(play, worm);
    if (shell) launch(play, worm, shell);
  }
}
