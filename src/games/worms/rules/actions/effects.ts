// What can befall a worm.
import type { Random } from "../../../../sdk/game/random.ts";
import { EPSILON, FOOD, maxApOf, WEAPONS, type WeaponFigures, WORM } from "../figures.ts";
import { overlap } from "../physics/geometry.ts";
import { refitted } from "../physics/motion.ts";
import { dropped, isInside } from "../terrain/collision.ts";
import type { Death, Disc, Event, Food, Harm, Level, Projectile, State, Worm } from "../types.ts";
import { all, has, remove } from "../world.ts";

/** What a rule works on. It changes the state, and adds to the events. */
export interface Play {
  state: State;
  level: Level;
  random: Random;
  events: Event[];
}

export function kill({ state, events }: Play, worm: Worm, cause: Death): void {
  remove(state, worm);
  Object.assign(worm, { hp: 0, ap: 0 });
  events.push({ type: "died", worm: worm.id, cause });
}

export function changeHp(play: Play, worm: Worm, by: number, cause: Harm): void {
  if (by === 0 || !has(play.state, worm)) return;
  const change = Math.max(by, -worm.hp);
  worm.hp += change;
  play.events.push({ type: "hp", worm: worm.id, change, hp: worm.hp, cause });
  if (worm.hp === 0) kill(play, worm, cause);
}

export function strike(play: Play, worm: Worm, { weapon, hp, force }: Projectile): void {
  const figures: WeaponFigures = WEAPONS[weapon];
  changeHp(play, worm, -figures.damage(hp, force), "shot");
}

/** Puts the worm there, and returns the worms that it overlaps now and did not before. */
export function arrive(play: Play, worm: Worm, to: Disc): Worm[] {
  const met = all(play.state, "worm").filter(
    (other) => other !== worm && overlap(other, to) && !overlap(other, worm),
  );
  Object.assign(worm, to);
  if (isInside(play.level, worm)) return met;
  kill(play, worm, "outside");
  return [];
}

export function fall(play: Play, worm: Worm): void {
  const rest = dropped(play.level, worm);
  if (rest.y === worm.y || !has(play.state, worm)) return;
  const metres = Math.floor(worm.y - rest.y + EPSILON);
  play.events.push({ type: "fell", worm: worm.id, to: { x: rest.x, y: rest.y } });
  const beneath = arrive(play, worm, rest);
  changeHp(play, worm, -WORM.fallHarm * metres, "fall");
  if (!has(play.state, worm)) return;
  for (const other of beneath) {
    const half = Math.floor(other.hp / 2);
    changeHp(play, other, half - other.hp, "landing");
    changeHp(play, worm, half, "landing");
  }
}

export function collide(play: Play, mover: Worm, other: Worm): void {
  const [small, large] = mover.radius <= other.radius ? [mover, other] : [other, mover];
  const roll = play.random.int(1, 10);
  const loss = Math.round((roll * (small.radius + large.radius)) / large.radius);
  changeHp(play, small, -loss, "collision");
  changeHp(play, large, loss - roll, "collision");
}

export function pounce(play: Play, jumper: Worm, other: Worm): void {
  const [attacker, defender] = play.random.chance(0.5) ? [jumper, other] : [other, jumper];
  const most = Math.max(1, Math.floor((10 * attacker.radius) / defender.radius + EPSILON));
  changeHp(play, defender, -play.random.int(1, most), "collision");
}

/** The portion's effect. Removing it, if it is used up, comes first. */
export function digest(play: Play, worm: Worm, portion: Food): void {
  const { poisoned } = portion;
  const radius = Math.max(WORM.smallest, worm.radius * (poisoned ? FOOD.poisoned : FOOD.healthy));
  const fitting = refitted(play.level, worm, radius);
  const becomes = fitting ?? { x: worm.x, y: worm.y, radius };
  Object.assign(worm, becomes, { ap: Math.min(worm.ap, maxApOf(becomes)) });
  const food = has(play.state, portion) ? null : portion.id;
  play.events.push({ type: "ate", worm: worm.id, food, poisoned, becomes });
  if (fitting) return;
  if (poisoned) fall(play, worm);
  else kill(play, worm, "burst");
}
