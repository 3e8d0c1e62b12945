// These functions apply the effects that actions and spells have on a worm.
import type { Random } from "../../../../sdk/game/random.ts";
import { EPSILON, FOOD, maxApOf, WEAPONS, type WeaponFigures, WORM } from "../figures.ts";
import { overlap } from "../physics/geometry.ts";
import { placeAfterResize } from "../physics/motion.ts";
import { dropped, isInside } from "../terrain/collision.ts";
import type {
  Death,
  Disc,
  Event,
  Food,
  Harm,
  Level,
  Projectile,
  State,
  Weapon,
  Worm,
} from "../types.ts";
import { all, has, remove } from "../world.ts";

/** A rule changes the state of this context, and adds to its events. */
export interface ActionContext {
  state: State;
  level: Level;
  random: Random;
  events: Event[];
  /** A shot draws one of these. By default it draws from all weapons. */
  weapons?: readonly Weapon[];
}

export function kill({ state, events }: ActionContext, worm: Worm, cause: Death): void {
  remove(state, worm);
  Object.assign(worm, { hp: 0, ap: 0 });
  events.push({ type: "died", worm: worm.id, cause });
}

export function changeHp(context: ActionContext, worm: Worm, by: number, cause: Harm): void {
  if (by === 0 || !has(context.state, worm)) return;
  const change = Math.max(by, -worm.hp);
  worm.hp += change;
  context.events.push({ type: "hp", worm: worm.id, change, hp: worm.hp, cause });
  if (worm.hp === 0) kill(context, worm, cause);
}

export function applyHit(
  context: ActionContext,
  worm: Worm,
  { weapon, hp, force }: Projectile,
): void {
  const figures: WeaponFigures = WEAPONS[weapon];
  changeHp(context, worm, -figures.damage(hp, force), "shot");
}

/** Puts the worm there, and returns the worms that it overlaps now and did not before. */
export function moveTo(context: ActionContext, worm: Worm, to: Disc): Worm[] {
  const met = all(context.state, "worm").filter(
    (other) => other !== worm && overlap(other, to) && !overlap(other, worm),
  );
  Object.assign(worm, to);
  if (isInside(context.level, worm)) return met;
  kill(context, worm, "outside");
  return [];
}

export function fall(context: ActionContext, worm: Worm): void {
  const rest = dropped(context.level, worm);
  if (rest.y === worm.y || !has(context.state, worm)) return;
  const metres = Math.floor(worm.y - rest.y + EPSILON);
  context.events.push({ type: "fell", worm: worm.id, to: { x: rest.x, y: rest.y } });
  const beneath = moveTo(context, worm, rest);
  changeHp(context, worm, -WORM.fallHarm * metres, "fall");
  if (!has(context.state, worm)) return;
  for (const other of beneath) {
    const half = Math.floor(other.hp / 2);
    changeHp(context, other, half - other.hp, "landing");
    changeHp(context, worm, half, "landing");
  }
}

export function collide(context: ActionContext, mover: Worm, other: Worm): void {
  const [small, large] = mover.radius <= other.radius ? [mover, other] : [other, mover];
  const roll = context.random.int(1, 10);
  const loss = Math.round((roll * (small.radius + large.radius)) / large.radius);
  changeHp(context, small, -loss, "collision");
  changeHp(context, large, loss - roll, "collision");
}

export function landOnWorm(context: ActionContext, jumper: Worm, other: Worm): void {
  const [attacker, defender] = context.random.chance(0.5) ? [jumper, other] : [other, jumper];
  const most = Math.max(1, Math.floor((10 * attacker.radius) / defender.radius + EPSILON));
  changeHp(context, defender, -context.random.int(1, most), "collision");
}

/**
 * Applies a portion's effect to the worm. If the portion is used up, the caller removes it first.
 */
export function applyFood(context: ActionContext, worm: Worm, portion: Food): void {
  const { poisoned } = portion;
  const radius = Math.max(WORM.smallest, worm.radius * (poisoned ? FOOD.poisoned : FOOD.healthy));
  const fitting = placeAfterResize(context.level, worm, radius);
  const becomes = fitting ?? { x: worm.x, y: worm.y, radius };
  Object.assign(worm, becomes, { ap: Math.min(worm.ap, maxApOf(context.level.figures, becomes)) });
  const food = has(context.state, portion) ? null : portion.id;
  context.events.push({ type: "ate", worm: worm.id, food, poisoned, becomes });
  if (fitting) return;
  if (poisoned) fall(context, worm);
  else kill(context, worm, "burst");
}
